import { Schema, type DOMOutputSpec, type NodeSpec } from "prosemirror-model";

export const HELD_PICTURE = /^data:image\/(?:png|jpeg|gif|webp|svg\+xml);base64,[\w+/=]+$/;

function plain(tag: string, spec: NodeSpec): NodeSpec {
  return { parseDOM: [{ tag }], toDOM: () => [tag, 0], ...spec };
}

/** All that a lesson's prose can hold, named as in mdast. What is pasted is cut down to this. */
export const schema = new Schema({
  nodes: {
    root: { content: "block+" },
    paragraph: plain("p", { group: "block", content: "inline*" }),
    heading: {
      group: "block",
      content: "(text | inlineMath | image)*",
      defining: true,
      attrs: { depth: { default: 2 } },
      parseDOM: [{ tag: "h1, h2" }, { tag: "h3, h4, h5, h6", attrs: { depth: 3 } }],
      toDOM: ({ attrs }) => [attrs.depth <= 2 ? "h3" : "h4", 0],
    },
    blockquote: plain("blockquote", { group: "block", content: "block+", defining: true }),
    list: {
      group: "block",
      content: "listItem+",
      attrs: { ordered: { default: false }, start: { default: 1 } },
      parseDOM: [{ tag: "ul" }, { tag: "ol", attrs: { ordered: true } }],
      toDOM: ({ attrs }) => (attrs.ordered ? ["ol", { start: attrs.start }, 0] : ["ul", 0]),
    },
    listItem: plain("li", { content: "block+", defining: true }),
    code: plain("pre", {
      group: "block",
      content: "text*",
      marks: "",
      code: true,
      attrs: { lang: { default: null } },
    }),
    thematicBreak: plain("hr", { group: "block", toDOM: () => ["hr"] }),
    table: plain("table", {
      group: "block",
      content: "tableRow+",
      isolating: true,
      attrs: { align: { default: null } },
      toDOM: () => ["table", ["tbody", 0]],
    }),
    tableRow: plain("tr", { content: "tableCell+" }),
    tableCell: plain("td", {
      content: "(text | inlineMath | image)*",
      isolating: true,
      parseDOM: [{ tag: "td, th" }],
    }),
    text: { group: "inline" },
    break: plain("br", { group: "inline", inline: true, selectable: false, toDOM: () => ["br"] }),
    inlineMath: {
      group: "inline",
      inline: true,
      attrs: { tex: {}, isDisplayed: { default: false } },
      parseDOM: [
        {
          tag: "span[data-tex]",
          getAttrs: ({ dataset }) => ({ tex: dataset.tex, isDisplayed: dataset.own === "true" }),
        },
      ],
      toDOM: ({ attrs }) => [
        "span",
        { "data-tex": attrs.tex, "data-own": attrs.isDisplayed },
        attrs.tex,
      ],
    },
    image: {
      group: "inline",
      inline: true,
      attrs: { url: {}, alt: { default: "" } },
      parseDOM: [
        {
          tag: "img[src]",
          getAttrs(image) {
            const url = image.getAttribute("src")!;
            return HELD_PICTURE.test(url) && { url, alt: image.getAttribute("alt") ?? "" };
          },
        },
      ],
      // A picture on another host is never fetched.
      toDOM: ({ attrs: { url, alt } }): DOMOutputSpec =>
        HELD_PICTURE.test(url) ? ["img", { src: url, alt }] : ["u", alt || url],
    },
  },
  topNode: "root",
  marks: {
    link: {
      attrs: { url: {} },
      inclusive: false,
      parseDOM: [
        { tag: "a[href]", getAttrs: (link) => ({ url: link.getAttribute("href") }) },
        { tag: "a[data-url]", getAttrs: ({ dataset }) => ({ url: dataset.url }) },
      ],
      toDOM: ({ attrs }) => ["a", { "data-url": attrs.url, title: attrs.url }, 0],
    },
    strong: {
      parseDOM: [
        // Google Docs wraps all that is copied in a <b> that is not bold.
        { tag: "strong, b", getAttrs: ({ style }) => style.fontWeight !== "normal" && null },
        { style: "font-weight", getAttrs: (weight) => /^(bold|[6-9]00)$/.test(weight) && null },
      ],
      toDOM: () => ["strong", 0],
    },
    emphasis: {
      parseDOM: [{ tag: "em, i" }, { style: "font-style=italic" }],
      toDOM: () => ["em", 0],
    },
    inlineCode: { parseDOM: [{ tag: "code" }], toDOM: () => ["code", 0] },
  },
});

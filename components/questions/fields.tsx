import type { InputHTMLAttributes, VNode } from "preact";
import type { Answers, Field, Picture } from "#exercises/question.ts";
import { readNumber } from "#exercises/arithmetic.ts";
import { Choice } from "#ui/options.tsx";
import { QuestionPicture, Wording } from "./picture.tsx";
import { ReadAs } from "./read-as.tsx";
import { useId } from "#runtime/use-id.ts";
import { useLazy } from "#runtime/use-lazy.ts";
import { msg, say, type Message } from "#words/message.ts";

/** The answers being written, and what the fields need to know about their marking. */
export interface Form {
  readonly answers: Answers;
  /** Handed in, and not to be changed. */
  readonly isClosed: boolean;
  /** The field that the feedback is about. */
  readonly faulty?: string;
  readonly feedbackId: string;
  change(field: string, text: string): void;
  check(): void;
}

interface FieldProps {
  field: Field;
  form: Form;
}

const PLACEHOLDERS: Partial<Record<Field["type"], Message>> = {
  cycles: msg("Such as (1 2 3)(4 5)"),
  tiles: msg("Tap two, or type them"),
};

/** A phone's keypad has no signs, which these may want. */
const LARGE_COUNTS = ["count", "positions"];

const isNumber = ({ type }: Field): boolean => type === "number" || type === "gap";

/** How a count was read, if it is more than digits. */
function Worked({ field, form }: FieldProps): VNode | null {
  const text = form.answers[field.name] ?? "";
  if (!isNumber(field) || /^\s*[0-9]*\s*$/.test(text)) return null;
  return <ReadAs text={text} read={readNumber} />;
}

const loadBoard = (): Promise<typeof import("./work-board.tsx")> => import("./work-board.tsx");
const loadSlides = (): Promise<typeof import("./slide-board.tsx")> => import("./slide-board.tsx");

/** There is no `<form>`, since a sandboxed frame may not submit one. */
function TextInput({
  field,
  form,
  ...rest
}: FieldProps & Omit<InputHTMLAttributes, "form">): VNode {
  const isFaulty = form.faulty === field.name;
  return (
    <input
      type="text"
      value={form.answers[field.name] ?? ""}
      inputMode={isNumber(field) && !LARGE_COUNTS.includes(field.name) ? "numeric" : undefined}
      placeholder={say(field.placeholder ?? PLACEHOLDERS[field.type] ?? "") || undefined}
      readOnly={form.isClosed}
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      aria-invalid={isFaulty}
      aria-describedby={isFaulty ? form.feedbackId : undefined}
      onInput={(event) => form.change(field.name, event.currentTarget.value)}
      onKeyDown={(event) => event.key === "Enter" && !event.isComposing && form.check()}
      {...rest}
    />
  );
}

function Steps({ field, form }: FieldProps): VNode {
  const group = useId();
  return (
    <fieldset class="exercise-steps" disabled={form.isClosed}>
      <legend class="label">{say(field.label)}</legend>
      {field.choices!.map(({ value, label }) => (
        <label data-chosen={form.answers[field.name] === value || undefined}>
          <input
            type="radio"
            name={group}
            value={value}
            checked={form.answers[field.name] === value}
            onChange={() => form.change(field.name, value)}
          />
          {value !== "none" && <b>{value}</b>}
          <span>
            <Wording text={label} />
          </span>
        </label>
      ))}
    </fieldset>
  );
}

export function AnswerField({ field, form }: FieldProps): VNode {
  if (field.type === "steps") return <Steps field={field} form={form} />;
  if (field.choices) {
    return (
      <fieldset disabled={form.isClosed}>
        <Choice
          labelled
          label={say(field.label)}
          options={field.choices.map(({ value, label }) => [value, say(label)] as const)}
          value={form.answers[field.name]}
          onChange={(value) => form.change(field.name, value)}
        />
      </fieldset>
    );
  }
  return (
    <>
      <label class="exercise-field" data-type={field.type}>
        <span class="label">{say(field.label)}</span>
        <TextInput field={field} form={form} />
      </label>
      <Worked field={field} form={form} />
    </>
  );
}

/** The picture, with fields in a table's gaps, and a board that can be worked on. */
export function LivePicture({
  picture,
  fields,
  form,
}: {
  picture: Picture;
  fields: readonly Field[];
  form: Form;
}): VNode {
  const slides = fields.find(({ type }) => type === "slides");
  const isWorked = picture.type === "board" && !picture.isStill && !slides;
  const SlideBoard = useLazy(loadSlides, Boolean(slides)).module?.SlideBoard;
  const WorkBoard = useLazy(loadBoard, isWorked).module?.WorkBoard;
  if (SlideBoard && slides && picture.type === "board") {
    return <SlideBoard picture={picture} field={slides} form={form} />;
  }
  if (WorkBoard && isWorked) {
    const field = fields.find(({ type }) => type === "tiles" || type === "cycles");
    return <WorkBoard picture={picture} field={field} form={form} />;
  }
  const gap = (name: string): VNode => {
    const field = fields.find((other) => other.name === name)!;
    return <TextInput field={field} form={form} aria-label={say(field.label)} />;
  };
  return (
    <>
      <QuestionPicture picture={picture} gap={gap} />
      {fields.map((field) => field.type === "gap" && <Worked field={field} form={form} />)}
    </>
  );
}

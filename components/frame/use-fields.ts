import { useRef, useState } from "preact/hooks";

interface Fields {
  has(attribute: string | undefined): boolean;
  /** Notes a field as it appears, and returns the way to forget it. */
  add(attribute: string): () => void;
}

/**
 * The attributes that have a field on screen. A field says what is wrong with its own, and the frame
 * does for the rest. So the frame is drawn again only if a field for a `troubled` one comes or goes.
 */
export function useFields(troubled: readonly (string | undefined)[]): Fields {
  const own = useRef({ shown: [] as (string | undefined)[], troubled }).current;
  const [, redraw] = useState({});
  own.troubled = troubled;
  return {
    has: (attribute) => own.shown.includes(attribute),
    add(attribute) {
      own.shown.push(attribute);
      if (own.troubled.includes(attribute)) redraw({});
      return () => {
        own.shown.splice(own.shown.indexOf(attribute), 1);
        if (own.troubled.includes(attribute)) redraw({});
      };
    },
  };
}

import type { InputHTMLAttributes, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Answers, Field, Picture } from "#exercises/question.ts";
import { Choice } from "#ui/options.tsx";
import { QuestionPicture, Wording } from "#puzzles/questions/picture.tsx";
import { useLazy } from "#runtime/use-lazy.ts";

/** The answers being written, and what the fields need to know about their marking. */
export interface Form {
  readonly answers: Answers;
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

const PLACEHOLDERS: Partial<Record<Field["type"], string>> = {
  cycles: "Such as (1 2 3)(4 5)",
  tiles: "Tap two, or type them",
};

const loadPickBoard = (): Promise<typeof import("#puzzles/sliding/pick-board.tsx")> =>
  import("#puzzles/sliding/pick-board.tsx");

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
      inputMode={field.type === "number" || field.type === "gap" ? "numeric" : undefined}
      placeholder={PLACEHOLDERS[field.type]}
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
    <fieldset class="exercise-steps">
      <legend class="label">{field.label}</legend>
      {field.choices!.map(({ value, label }) => (
        <label>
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
      <Choice
        labelled
        label={field.label}
        options={field.choices.map(({ value, label }) => [value, label] as const)}
        value={form.answers[field.name]}
        onChange={(value) => form.change(field.name, value)}
      />
    );
  }
  return (
    <label class="exercise-field" data-type={field.type}>
      <span class="label">{field.label}</span>
      <TextInput field={field} form={form} />
    </label>
  );
}

/** The picture, with fields in a table's gaps, and a board whose tiles can be chosen by tapping. */
export function LivePicture({
  picture,
  fields,
  form,
}: {
  picture: Picture;
  fields: readonly Field[];
  form: Form;
}): VNode {
  const pair = fields.find((field) => field.type === "tiles");
  const PickBoard = useLazy(loadPickBoard, Boolean(pair)).module?.PickBoard;
  const gap = (name: string): VNode => {
    const field = fields.find((other) => other.name === name)!;
    return <TextInput field={field} form={form} aria-label={field.label} />;
  };
  if (!pair || !PickBoard || picture.type !== "board")
    return <QuestionPicture picture={picture} gap={gap} />;

  const chosen = (form.answers[pair.name]?.match(/\d+/g) ?? []).slice(-2).map(Number);
  const choose = (cell: number): void => {
    const tile = picture.board.tiles[cell]!;
    const tiles = chosen.includes(tile)
      ? chosen.filter((other) => other !== tile)
      : chosen.length < 2
        ? [...chosen, tile]
        : [tile];
    form.change(pair.name, tiles.join(" "));
  };
  const board = (
    <PickBoard board={picture.board} goal={picture.goal} zero lit={chosen} onPick={choose} />
  );
  return <QuestionPicture picture={picture} board={board} />;
}

import type { ButtonHTMLAttributes, VNode } from "preact";
import { say, type Words } from "#words/message.ts";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "onClick" | "disabled" | "label"> {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: Words;
  disabled?: boolean;
  onClick(): void;
}

/** A disabled one keeps the focus, so that stepping to the end does not strand the keyboard. */
export function Button({ icon, label, disabled, onClick, children, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={label && say(label)}
      title={label && say(label)}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

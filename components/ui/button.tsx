import type { ButtonHTMLAttributes, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface ButtonProps extends Omit<ButtonHTMLAttributes, "onClick" | "disabled"> {
  icon?: IconName;
  /** The name of a button that shows only its icon. */
  label?: string;
  disabled?: boolean;
  onClick(): void;
}

/** A disabled one keeps the focus, so that stepping to the end does not strand the keyboard. */
export function Button({ icon, label, disabled, onClick, children, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

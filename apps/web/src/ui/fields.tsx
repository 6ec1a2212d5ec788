import { useId, type ReactNode } from 'react';

interface FieldProps<T> {
  readonly label: string;
  readonly help?: string;
  readonly value: T;
  readonly onChange: (value: T) => void;
}

type Choices<T> = readonly (readonly [value: T, label: string])[];

type ChoiceProps<T> = FieldProps<T> & { readonly choices: Choices<T> };

interface ControlProps {
  readonly id: string;
  readonly 'aria-describedby'?: string;
}

function Field({
  label,
  help,
  control,
}: {
  readonly label: string;
  readonly help?: string;
  readonly control: (props: ControlProps) => ReactNode;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({ id, 'aria-describedby': help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/** With `lines`, a box for pasted text. */
export function TextField({
  label,
  help,
  value,
  onChange,
  placeholder,
  lines,
  takesFocus,
}: FieldProps<string> & {
  readonly placeholder?: string;
  readonly lines?: number;
  readonly takesFocus?: boolean;
}): ReactNode {
  const Control = lines ? 'textarea' : 'input';
  return (
    <Field
      label={label}
      help={help}
      control={(props) => (
        <Control
          {...props}
          value={value}
          rows={lines}
          placeholder={placeholder}
          data-autofocus={takesFocus}
          autoCapitalize="none"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    />
  );
}

export function SelectField<T extends string | number>({
  label,
  help,
  value,
  onChange,
  choices,
}: ChoiceProps<T>): ReactNode {
  return (
    <Field
      label={label}
      help={help}
      control={(props) => (
        <select
          {...props}
          value={value}
          onChange={(event) => onChange(choices[event.target.selectedIndex][0])}
        >
          {choices.map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>
      )}
    />
  );
}

export function SegmentedField<T extends string>({
  label,
  help,
  value,
  onChange,
  choices,
}: ChoiceProps<T>): ReactNode {
  const group = useId();
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="segments">
        {choices.map(([choice, name]) => (
          <label key={choice}>
            <input type="radio" name={group} checked={choice === value} onChange={() => onChange(choice)} />
            {name}
          </label>
        ))}
      </div>
      {help && <small>{help}</small>}
    </fieldset>
  );
}

export function CheckField({ label, help, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} />
      <span>
        {label}
        {help && <small>{help}</small>}
      </span>
    </label>
  );
}

interface FormProps {
  readonly className: string;
  readonly onSubmit: () => void;
  readonly children: ReactNode;
}

/** A form that stays on its page. */
export function Form({ className, onSubmit, children }: FormProps): ReactNode {
  return (
    <form
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}

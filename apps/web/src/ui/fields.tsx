import { useId, type ComponentProps, type ReactNode, type SyntheticEvent } from 'react';

interface FieldProps<T> {
  label: string;
  help?: string;
  value: T;
  onChange: (value: T) => void;
}

type Choices<T> = readonly (readonly [value: T, label: string])[];

type ChoiceProps<T> = FieldProps<T> & { readonly choices: Choices<T> };

type Control = (ties: { id: string; 'aria-describedby'?: string }) => ReactNode;

/** The label and the help around a control. Its child is given the attributes that tie the three together. */
function Field({ label, help, children }: { label: string; help?: string; children: Control }): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {children({ id, 'aria-describedby': help && `${id}-help` })}
      {help && <small id={`${id}-help`}>{help}</small>}
    </div>
  );
}

/** A phone must not correct or capitalise a guess. */
const AS_TYPED = { autoCapitalize: 'none', autoComplete: 'off', autoCorrect: 'off', spellCheck: false };

type TextProps = FieldProps<string> & { placeholder?: string; rows?: number; 'data-autofocus'?: boolean };

/** With `rows`, a box for pasted text. */
export function TextField({ label, help, onChange, ...rest }: TextProps): ReactNode {
  const Input = rest.rows ? 'textarea' : 'input';
  return (
    <Field label={label} help={help}>
      {(ties) => (
        <Input {...ties} {...AS_TYPED} {...rest} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

export function SelectField<T extends string | number>(props: ChoiceProps<T>): ReactNode {
  const { label, help, value, onChange, choices } = props;
  return (
    <Field label={label} help={help}>
      {(ties) => (
        <select {...ties} value={value} onChange={({ target }) => onChange(choices[target.selectedIndex][0])}>
          {choices.map(([choice, name]) => (
            <option key={choice} value={choice}>
              {name}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function SegmentedField<T extends string>(props: ChoiceProps<T>): ReactNode {
  const { label, help, value, onChange, choices } = props;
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

/** A form that stays on its page. */
export function Form({ onSubmit, ...rest }: ComponentProps<'form'> & { onSubmit: () => void }): ReactNode {
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    onSubmit();
  };
  return <form {...rest} onSubmit={submit} />;
}

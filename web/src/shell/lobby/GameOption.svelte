<script lang="ts">
  import Choice from "../../parts/Choice.svelte";
  import type { OptionSchema } from "../types";
  import { humanised, maybe, t } from "../words.svelte";

  type Props = {
    name: string;
    schema: OptionSchema;
    value: unknown;
    disabled: boolean;
    /** Resolves to nothing if the server refused. */
    onchoose(value: unknown): Promise<unknown>;
  };
  let { name, schema, value, disabled, onchoose }: Props = $props();

  const id = $props.id();
  const kind = $derived(schema.anyOf?.find((one) => one.type !== "null") ?? schema);
  const label = $derived(maybe(`option-${name}`) ?? humanised(name));
  const help = $derived(maybe(`option-${name}-help`));
  const choices = $derived<{ value: unknown; label: string }[] | undefined>(
    kind.type === "boolean"
      ? [false, true].map((value) => ({ value, label: t(value ? "yes" : "no") }))
      : kind.enum && [
          ...(schema.anyOf ? [{ value: null, label: humanised(t("words-none")) }] : []),
          ...kind.enum.map((value) => ({ value, label: maybe(`option-${name}-${value}`) ?? humanised(String(value)) })),
        ],
  );

  async function typed({ currentTarget: field }: { currentTarget: HTMLInputElement }) {
    const given = kind.type === "string" ? field.value : field.valueAsNumber;
    if (!(await onchoose(field.value === "" ? schema.default : given))) field.value = String(value ?? "");
  }
</script>

{#if choices}
  <Choice {label} {help} {choices} {value} {disabled} {onchoose} />
{:else if kind.type === "integer" || kind.type === "number" || kind.type === "string"}
  <div class={kind.type}>
    <label for={id}>{label}</label>
    <input
      {id}
      type={kind.type === "string" ? "text" : "number"}
      min={kind.minimum}
      max={kind.maximum}
      step={kind.type === "integer" ? 1 : "any"}
      {value}
      {disabled}
      aria-describedby="{id}-help"
      onchange={typed}
    />
    <p class="help" id="{id}-help">{help}</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 6.5rem;
    align-items: center;
    gap: 0.2rem 0.75rem;
  }

  .string {
    grid-template-columns: 1fr 50%;
  }

  label {
    font-weight: 800;
  }

  input {
    grid-area: 1 / 2 / 3;
  }
</style>

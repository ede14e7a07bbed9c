import type { Ingredient, Licence } from '../../compliance/copy/product.js';
import { plainWords } from '../../sheet/sheet.js';
import { hasAny } from '../merge.js';
import { type Statements, splitStatements } from '../statements.js';

const MAX_ALIASES = 30;

export interface Refreshed {
  licence: Licence;
  /** What was kept of the stored licence, and what no longer applies. */
  notes: string[];
}

/** The registry's licence, with whatever the holder added to the stored one that still applies. */
export function refreshLicence(stored: Licence | null, registered: Licence): Refreshed {
  // What an ingredient is called does not depend on the licence.
  const ingredients = registered.ingredients.map((item) => withAliases(item, stored?.ingredients ?? []));
  if (stored?.npn !== registered.npn) {
    const notes = stored ? [`This replaces the licence with NPN ${stored.npn}.`] : [];
    return { licence: { ...registered, ingredients }, notes };
  }

  const notes: string[] = [];
  const dose = registered.dose ?? stored.dose;
  const licence = {
    ...registered,
    dosageForm: registered.dosageForm || stored.dosageForm,
    ingredients:
      ingredients.length > 0
        ? ingredients.map((item) => withStrength(item, stored.ingredients, notes))
        : stored.ingredients,
    ...(dose !== undefined && { dose }),
    purposes: refreshStatements(stored.purposes, registered.purposes, 'purposes', notes) ?? {},
    risks: refreshStatements(stored.risks, registered.risks, 'risk statements', notes),
  };
  for (const item of stored.ingredients.filter(({ aliases }) => aliases?.length)) {
    if (licence.ingredients.some((current) => sameIngredient(current, item))) continue;
    notes.push(`LNHPD does not list ${item.name}, so its aliases are dropped: ${item.aliases?.join(', ')}.`);
  }
  return { licence, notes };
}

function withAliases(item: Ingredient, stored: Ingredient[]): Ingredient {
  const known = stored.filter((other) => sameIngredient(item, other)).flatMap(namesOf);
  const byWords = new Map([...known, ...(item.aliases ?? [])].map((name) => [plainWords(name), name]));
  byWords.delete(plainWords(item.name));
  return byWords.size > 0 ? { ...item, aliases: [...byWords.values()].slice(0, MAX_ALIASES) } : item;
}

/** A potency or an extract's strength that only the holder gave holds for as long as the amount is unchanged. */
function withStrength(item: Ingredient, stored: Ingredient[], notes: string[]): Ingredient {
  const namesakes = stored.filter((other) => sameIngredient(item, other));
  const same = namesakes.find(({ amount }) => amount === item.amount);
  const { potency, extract } = same ?? namesakes[0] ?? {};
  const own = { ...(potency && !item.potency && { potency }), ...(extract && !item.extract && { extract }) };
  if (same) return { ...item, ...own };
  if (Object.keys(own).length > 0)
    notes.push(`LNHPD gives another amount of ${item.name}, so this is dropped: ${JSON.stringify(own)}.`);
  return item;
}

/** One's own name is among the other's names. A shared alias, such as "probiotic", is not enough. */
function sameIngredient(a: Ingredient, b: Ingredient): boolean {
  const goesBy = (item: Ingredient, name: string): boolean =>
    namesOf(item).map(plainWords).includes(plainWords(name));
  return goesBy(a, b.name) || goesBy(b, a.name);
}

function namesOf({ name, aliases = [] }: Ingredient): string[] {
  return [name, ...aliases];
}

/** The holder's translation holds for as long as the wording that it translates is unchanged. */
function refreshStatements(
  stored: Statements | null,
  registered: Statements | null,
  kind: string,
  notes: string[],
): Statements | null {
  if (!stored || !hasAny(stored)) return registered ?? stored;
  if (!registered || !hasAny(registered)) {
    notes.push(`The stored ${kind} are kept.`);
    return stored;
  }

  const filed = registered.en ? 'en' : 'fr';
  const translationHolds =
    !stored[filed]?.length || wordingOf(stored[filed]) === wordingOf(registered[filed]);
  const refreshed = translationHolds ? { ...stored, ...registered } : registered;

  const current = ` ${plainWords([refreshed.en, refreshed.fr].flat().join(' '))} `;
  const gone = [...(stored.en ?? []), ...(stored.fr ?? [])].filter((text) =>
    splitStatements(text).some((sentence) => !current.includes(` ${plainWords(sentence)} `)),
  );
  if (gone.length > 0) {
    notes.push(
      `LNHPD's wording differs, so these stored ${kind} are dropped: ${gone.map((text) => `"${text}"`).join(' ')}`,
    );
  }
  return refreshed;
}

/** The same for any order, punctuation or packing of the same sentences. */
function wordingOf(statements: string[] = []): string {
  return [...new Set(statements.flatMap(splitStatements).map(plainWords))].sort().join('\n');
}

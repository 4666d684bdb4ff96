import { t } from "../../play/words";
import { PRIME_CHOICES, primeOf } from "../../rules/spoils/prime-requisites";
import { entry, type Entry } from "./entries";

/** `xp` is the experience that each of the class's levels needs. */
export function primeEntry(item: Item.OfType<"class">, block: "d20" | "classDie", xp: readonly number[]): Entry {
  const usual = t("Spoils.usualPrime", { prime: t(`Term.prime.${primeOf("usual", xp)}`) });
  const choices = PRIME_CHOICES.map((id) => [id, id === "usual" ? usual : t(`Term.prime.${id}`)] as const);
  return { ...entry(item, `${block}.prime`), choices: Object.fromEntries(choices) };
}

import { uniq } from "es-toolkit";
import { sourcesOf } from "../../data/chassis/conversion";
import { t, warn } from "../../play/words";
import type { ChassisId } from "../../rules/chassis";
import { objectionTo } from "../../rules/table/refusal";
import { ask, DIALOGS } from "../dialogs/ask";
import { stepsFor, type Start, type Step, type Subject } from "./plan";
import { previewRows } from "./preview";

export interface Proposal {
  readonly subjects: readonly Subject[];
  readonly to: ChassisId;
  /** Why it is being asked. */
  readonly lead: string;
  readonly prefer?: ChassisId | undefined;
  /** Offers to go on with no conversion. */
  readonly optional?: boolean;
}

export function chassisName(chassis: ChassisId): string {
  return t(`Convert.chassis.${chassis}`);
}

/** Previews each way to give these their stats, and resolves to the one picked. */
export async function askForStart(proposal: Proposal): Promise<Start | "without" | null> {
  const { subjects, to, lead, prefer, optional } = proposal;
  const steps = (start: Start): Step[] => subjects.flatMap((one) => stepsFor(one, start, to));
  const held = uniq(steps("blank").flatMap(({ subject }) => sourcesOf(subject)));
  const starts: Start[] = [...held.sort((a, b) => Number(b === prefer) - Number(a === prefer)), "blank"];
  const ways: object[] = [];
  const objection = objectionTo(() => {
    for (const id of starts) {
      const label = id === "blank" ? t("Convert.blank") : t("Convert.from", { chassis: chassisName(id) });
      const scale = id !== "blank" && [id, to].includes("percentile") ? "percentile" : "small";
      ways.push({ id, label, rows: previewRows(steps(id), to), how: t(`Convert.how.${id === "blank" ? id : scale}`) });
    }
  });
  if (objection) return warn(objection) || null;
  const answer = await ask({
    title: t("Convert.title", { chassis: chassisName(to) }),
    confirm: t(optional ? "Tracker.begin" : "Convert.confirm"),
    template: `${DIALOGS}/convert.hbs`,
    context: { lead, ways, optional },
    onInput(form) {
      const picked = new FormData(form).get("start");
      for (const way of form.querySelectorAll<HTMLElement>("[data-way]")) way.hidden = way.dataset.way !== picked;
    },
  });
  return [...starts, "without" as const].find((one) => one === answer?.get("start")) ?? null;
}

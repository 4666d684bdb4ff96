import { differenceWith } from "es-toolkit";
import { REGION_EVENTS } from "../../../common/constants";
import { getProperty } from "../../../common/objects";
import type { Outcome } from "../../../common/protocol";
import { game } from "../game";
import { Hooks } from "../hooks";
import type { RegionBehavior } from "./region-behavior";
import type { RegionDocument } from "./region";
import type { TokenDocument } from "./token";

/** A token standing where a behaviour is at work. */
interface Stay {
  region: RegionDocument;
  behavior: RegionBehavior;
  token: TokenDocument;
}

function stays(): Stay[] {
  return game.scenes.contents
    .flatMap((scene) => scene.regions.contents)
    .flatMap((region) => region.behaviors.filter(({ active }) => active).map((behavior) => ({ region, behavior })))
    .flatMap((at) => [...at.region.tokens].map((token) => ({ ...at, token })));
}

/** Call before an outcome is stored. The function returned tells the behaviours who has come and gone since. */
export function watchRegions({ documentName, options }: Outcome, userId: string): () => void {
  if (!["Scene", "Token", "Region", "RegionBehavior"].includes(documentName)) return () => undefined;
  const before = stays();
  const announce = (name: string, these: Stay[], notThese: Stay[]): void => {
    const changed = differenceWith(these, notThese, (a, b) => a.behavior === b.behavior && a.token === b.token);
    for (const { region, behavior, token } of changed) {
      const data = { token, movement: getProperty(options, `_movement.${token.id}`) ?? null };
      behavior
        ._handleRegionEvent({ name, data, region, user: game.users.get(userId) })
        .catch((error: unknown) => Hooks.onError(`the ${name} event of ${behavior.uuid}`, error));
    }
  };
  return () => {
    const after = stays();
    announce(REGION_EVENTS.TOKEN_EXIT, before, after);
    announce(REGION_EVENTS.TOKEN_ENTER, after, before);
  };
}

import { t } from "../../../play/words";
import { openCreator } from "../../creation/open";
import { purposeFor } from "../../creation/purpose";
import type { Panel } from "./panel";

export const creation: Panel = {
  id: "creation",
  place: "banner",
  describe(actor) {
    const kind = purposeFor(actor)?.kind;
    return kind ? { words: t(`Creation.offer.${kind}.words`), label: t(`Creation.offer.${kind}.label`) } : null;
  },
  actions: {
    async createCharacter(actor) {
      const purpose = purposeFor(actor);
      if (purpose) await openCreator(purpose);
    },
  },
};

import * as constants from "../../common/constants";
import { CONFIG, getDocumentClass } from "./config";
import { abstract, fields, regionBehaviors } from "./data";
import { ForcedDeletion, ForcedReplacement } from "./data/operators";
import { Roll } from "./dice/roll";
import { Die, NumericTerm, OperatorTerm } from "./dice/terms";
import { ActiveEffectTypeDataModel } from "./documents/effect-changes";
import { Document, documentClasses } from "./documents";
import { modifyBatch } from "./documents/writes";
import { game } from "./game";
import { guard } from "./guard";
import { Hooks } from "./hooks";
import { Localization } from "./localization";
import { release } from "./release";
import * as utils from "./utils";

/** A guarded namespace with members that only v14 has. On v13 they read as undefined. */
function namespace(name: string, members: object, v14Members: object = {}): object {
  return guard(name, { ...members, ...(release.generation === 14 ? v14Members : {}) }, Object.keys(v14Members));
}

/** Everything that a system finds in the global scope. */
export function foundryGlobals({ applications, ui, canvas }: Record<"applications" | "ui" | "canvas", object>): object {
  const { Token, Region, ...others } = documentClasses;
  const documents = { ...others, TokenDocument: Token, RegionDocument: Region };
  const CONST = namespace("CONST", constants);
  const operators = namespace("foundry.data.operators", { ForcedDeletion, ForcedReplacement });
  const terms = namespace("foundry.dice.terms", { Die, NumericTerm, OperatorTerm });
  const foundry = namespace("foundry", {
    CONST,
    applications,
    abstract: namespace("foundry.abstract", { ...abstract, Document }),
    data: namespace(
      "foundry.data",
      {
        fields: namespace("foundry.data.fields", fields),
        regionBehaviors: namespace("foundry.data.regionBehaviors", regionBehaviors),
      },
      { operators, ActiveEffectTypeDataModel },
    ),
    dice: namespace("foundry.dice", { Roll, terms }),
    documents: namespace("foundry.documents", documents, { modifyBatch }),
    helpers: namespace("foundry.helpers", { Hooks, Localization }),
    utils: namespace("foundry.utils", { ...utils, getDocumentClass }),
  });
  const { fromUuid, fromUuidSync } = utils;
  const shared = { foundry, game, ui, canvas, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync, getDocumentClass };
  const v14Only = { _del: new ForcedDeletion(), _replace: ForcedReplacement.create };
  return { ...documents, ...shared, ...(release.generation === 14 ? v14Only : {}) };
}

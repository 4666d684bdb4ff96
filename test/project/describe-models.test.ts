import { expect, test } from "vitest";
import { abstract, fields } from "../../sandbox/client/core/data/index";
import { describeModels } from "../../scripts/template/describe";

const count = () => new fields.NumberField({ required: true, nullable: false, initial: 1 });

class Wolf extends abstract.TypeDataModel {
  static override defineSchema() {
    return {
      attacks: new fields.ArrayField(new fields.SchemaField({ times: count() })),
      pack: new fields.SchemaField({ size: count() }, { nullable: true, initial: null }),
    };
  }
}

test("gives each type's defaults, and the fields that an empty array or a null block hides", () => {
  expect(describeModels({ Actor: { wolf: Wolf } })).toEqual({
    Actor: { types: ["wolf"], wolf: { attacks: [], pack: null } },
    fields: {
      Actor: {
        wolf: {
          attacks: "ArrayField",
          "attacks.*": "SchemaField",
          "attacks.*.times": "NumberField",
          pack: "SchemaField or null",
          "pack.size": "NumberField",
        },
      },
    },
  });
});

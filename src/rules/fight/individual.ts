import type { Fight, GroupRoll, Member, Step } from "./fight";

/** What a place is sorted by, most telling first. Higher goes earlier. */
export type Standing = (roll: GroupRoll, member: Member | undefined) => readonly number[];

export function membersById(fight: Fight | null): Map<string, Member> {
  return new Map(fight?.members.map((member) => [member.id, member]));
}

export function isCharacter(member: Member | undefined): boolean {
  return member?.creature.profile.role === "character";
}

/** One place after another. Allies whom nothing tells apart share a step, and go in any order. */
export function inOrderOf(fight: Fight | null, rolls: readonly GroupRoll[], standing: Standing): Step[] {
  const members = membersById(fight);
  const places = rolls.map((roll) => {
    const member = members.get(roll.group);
    return { group: roll.group, side: member?.state.side ?? roll.group, figures: standing(roll, member) };
  });
  type Place = (typeof places)[number];
  const compare = (a: Place, b: Place): number =>
    a.figures.map((figure, index) => (b.figures[index] ?? figure) - figure).find(Boolean) ??
    Number(a.side > b.side) - Number(a.side < b.side);

  const steps: Step[] = [];
  let previous: Place | undefined;
  for (const place of places.sort(compare)) {
    if (previous && compare(previous, place) === 0) steps.at(-1)?.groups.push(place.group);
    else steps.push({ groups: [place.group], tied: false });
    previous = place;
  }
  return steps;
}

import type { Side } from "@sportkit/core";
import { Block } from "./block";
import type { State } from "./state";

/** Past this size blocks stay apart, and the covariance between them is dropped: cost per match is then bounded. */
const LARGEST_BLOCK = 400;

/** A state being updated. It shares its blocks with the state it came from, until it needs to change one. */
export class Draft<Norms> {
  readonly state: State<Norms>;
  private readonly owned = new Set<Block>();

  constructor(from: State<Norms>) {
    this.state = {
      ...from,
      teams: new Map(from.teams),
      competitions: new Map(from.competitions),
      blocks: new Map(from.blocks),
    };
  }

  /** The block, ready to be changed. */
  block(id: number): Block {
    const block = this.state.blocks.get(id) as Block;
    return this.owned.has(block) ? block : this.own(id, block.copy());
  }

  /** The blocks in which two teams will meet: one and the same, unless that would be too large. */
  bringTogether(home: number | undefined, away: number | undefined): Side<number> {
    if (home === undefined || away === undefined || home === away) {
      const id = home ?? away ?? this.state.matches;
      if (!this.state.blocks.has(id)) this.own(id, new Block(id));
      return { home: id, away: id };
    }
    const [large, small] = this.block(home).matches >= this.block(away).matches ? [home, away] : [away, home];
    const [kept, merged] = [this.block(large), this.block(small)];
    this.relabel(merged.league, kept.league);
    if (merged.isEstablished && kept.keys.length + merged.keys.length > LARGEST_BLOCK) return { home, away };

    kept.merge(merged);
    this.state.blocks.delete(small);
    for (const [name, team] of this.state.teams) {
      if (team.block === small) this.state.teams.set(name, { ...team, block: large });
    }
    return { home: large, away: large };
  }

  private own(id: number, block: Block): Block {
    this.owned.add(block);
    this.state.blocks.set(id, block);
    return block;
  }

  private relabel(from: number, to: number): void {
    if (from === to) return;
    for (const [id, { league }] of this.state.blocks) if (league === from) this.block(id).league = to;
  }
}

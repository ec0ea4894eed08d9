// Parents and children. The link is an ordinary component, and not a bitecs relation: those register components and
// a query for every entity that takes part, and never free them, so each despawn would be slower than the last.
import { defineComponent } from './component';
import { type Entity, NO_ENTITY, rowOf } from './entity';

/** Makes an entity the child of another. It is despawned with its parent, or at once if that is dead. */
export const ChildOf = /* @__PURE__ */ defineComponent(
  'ChildOf',
  { parent: NO_ENTITY },
  { entities: ['parent'], owner: 'parent' },
);

/** What the hierarchy needs to know of its world's entities. */
export interface HierarchyOwner {
  parentOf(child: Entity): Entity;
  /** Every living entity that has `ChildOf`. */
  allChildren(): Entity[];
}

/** Looks up `ChildOf` backwards, from a parent to its children. */
export class Hierarchy {
  /** Made on first use after a restore. */
  private children: Map<Entity, Set<Entity>> | undefined;

  constructor(private readonly owner: HierarchyOwner) {}

  /** In row order. Those despawned in this tick may be among them. */
  childrenOf(parent: Entity): Entity[] {
    if (!this.children) {
      this.children = new Map();
      for (const child of this.owner.allChildren()) this.link(child, this.owner.parentOf(child));
    }
    return [...(this.children.get(parent) ?? [])].sort((a, b) => rowOf(a) - rowOf(b));
  }

  /** Call it before the child's `ChildOf` is written, or with NO_ENTITY before it is removed. */
  move(child: Entity, parent: Entity): void {
    if (parent !== NO_ENTITY && this.isWithin(parent, child)) {
      throw new Error(`Entity ${child} cannot be a child of entity ${parent}: it would be its own ancestor.`);
    }
    const old = this.owner.parentOf(child);
    const siblings = this.children?.get(old);
    if (siblings?.delete(child) && siblings.size === 0) this.children?.delete(old);
    this.link(child, parent);
  }

  reset(): void {
    this.children = undefined;
  }

  private link(child: Entity, parent: Entity): void {
    if (parent !== NO_ENTITY) this.children?.set(parent, (this.children.get(parent) ?? new Set<Entity>()).add(child));
  }

  private isWithin(entity: Entity, root: Entity): boolean {
    if (this.childrenOf(root).length === 0) return entity === root;
    for (let at = entity; at !== NO_ENTITY; at = this.owner.parentOf(at)) if (at === root) return true;
    return false;
  }
}

// What a tutorial level says between signposts: the goal until a formation has counted, then the HUD and the mouse.
import type { WorldReader } from '@lostgame/engine';
import type { GameInput } from '../../platform/controls/game-input';
import { Hero, heroOf, isPresent } from '../../rules/state/hero';
import { CurrentLevel, Run } from '../../rules/state/run';
import type { HintTopic } from '../../rules/things/hint-topics';
import { type Aftermath, isWatching } from './subject';

/** How long each of the later asides is on show, all told. A signpost may interrupt it. */
const SECONDS = 4;

/** To be asked on each frame in which there is nothing else to say. `seconds` is the length of that frame. */
type Asides = (aftermath: Aftermath, device: GameInput['device'], seconds: number) => HintTopic | undefined;

export function createAsides(world: WorldReader): Asides {
  let shownFor = 0;
  return (aftermath, device, seconds) => {
    if (!world.resource(CurrentLevel).tutorial || aftermath || isWatching(world)) return undefined;
    if (!isPresent(world.get(heroOf(world), Hero))) return undefined;
    if (world.resource(Run).counted === 0) return 'objective';
    shownFor += seconds;
    if (shownFor < SECONDS) return 'strokes';
    return shownFor < 2 * SECONDS && device === 'keyboard' ? 'mouse' : undefined;
  };
}

export { Door, Entrance, hasLeftRoom, leaveRoom, ROOM_SPAWNERS, rooms, Traveller } from './doors';
export { enterRoom, type Journey, parseJourney, startJourney, updateJourney } from './journey';

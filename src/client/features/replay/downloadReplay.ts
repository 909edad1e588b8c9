import { encodeReplay, type Replay } from '../../../save/replayFile'
import { download } from '../../platform/download'

export const downloadReplay = (replay: Replay): void => download('tanabata-replay.json', encodeReplay(replay))

// Asks a worker for the distances that the window needs.
import { useRef } from 'preact/hooks';
import type { PageScene } from '../state/scene.js';
import type { Patch, Tile } from '../work/heat.js';
import type { Failure } from '../work/jobs.js';
import { useJob } from '../work/use-job.js';
import type { Camera } from './camera.js';
import { patchFor } from './heat.js';

interface HeatStatus {
  readonly tile?: Tile;
  readonly isBusy: boolean;
  readonly failure?: Failure;
}

export function useHeat(scene: PageScene, camera: Camera, isWanted: boolean): HeatStatus {
  const { options, capture } = scene;
  const { board, from } = scene.link;

  const lastPatch = useRef<{ boardKey: string; patch: Patch } | undefined>(undefined);
  const boardKey = String(board);
  const reusable = lastPatch.current?.boardKey === boardKey ? lastPatch.current.patch : undefined;
  const patch = patchFor(camera, board, from, reusable);
  lastPatch.current = { boardKey, patch };

  const jobKey = `${scene.key} ${Object.values(patch)}`;
  const { result, isBusy } = useJob('heat', jobKey, isWanted ? { options, from, capture, patch } : undefined);

  // While the worker computes the next patch, the last tile of the same scene is still right.
  const lastTile = useRef<{ sceneKey: string; tile?: Tile } | undefined>(undefined);
  if (result) lastTile.current = { sceneKey: scene.key, tile: result.value };
  const tile = lastTile.current?.sceneKey === scene.key ? lastTile.current.tile : undefined;
  return { tile: isWanted ? tile : undefined, isBusy, failure: result?.failure };
}

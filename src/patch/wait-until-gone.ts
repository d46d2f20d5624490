const LOOKS = 30
const PAUSE_MS = 50

/** Under FUSE, a file that has gone still answers to its other spellings for a second. */
export async function waitUntilGone(exists: () => Promise<boolean> | boolean): Promise<void> {
  for (let looks = 1; looks < LOOKS && (await exists()); looks++)
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS))
}

import { allocate } from './arena'
import { span, Span } from './span'

/** A reusable buffer for one short-lived text at a time. */
@unmanaged
export class Scratch {
  address: usize = 0
  private capacity: usize = 0

  roomFor(bytes: usize): Span {
    if (bytes > this.capacity) {
      this.capacity = max(bytes, this.capacity * 2 + 64)
      this.address = allocate(this.capacity)
    }
    return span(this.address, 0)
  }
}

@unmanaged
class Scratches {
  fileKey: Scratch = new Scratch()
  patchKey: Scratch = new Scratch()
  sketch: Scratch = new Scratch()
}

export let scratches = changetype<Scratches>(0)

export function openScratches(): void {
  scratches = new Scratches()
}

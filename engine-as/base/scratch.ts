import { allocate } from './arena'

/** Room for one short-lived text at a time. */
@unmanaged
export class Scratch {
  address: usize = 0
  private units: i32 = 0

  reserve(units: i32): usize {
    if (units > this.units) {
      this.units = max(units, this.units * 2 + 64)
      this.address = allocate(usize(this.units) << 1)
    }
    return this.address
  }
}

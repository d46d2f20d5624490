const PATH = 'src/cart.js'

const CART = `// Totals for the shop’s cart – in cents.
export function total(items) {
  let sum = 0
  for (const item of items) {
    sum += item.price
  }
  return sum
}
`

export const EXAMPLE_FILES: ReadonlyMap<string, string> = new Map([[PATH, CART]])

export const EXAMPLES = {
  basic: `*** Begin Patch
*** Update File: ${PATH}
@@ export function total(items) {
   for (const item of items) {
-    sum += item.price
+    sum += item.price * item.count
   }
*** Add File: NEWS.md
+The total now counts quantities.
*** End Patch
`,
  loose: `*** Begin Patch
*** Update File: ${PATH}
@@
 // Totals for the shop's cart - in cents.
-export function total(items) {
+export function total(items = []) {
@@
-sum += item.price
+sum += item.price * item.count
*** End Patch
`,
  short: `*** Begin Patch
*** Update File: ${PATH}
@@
-  for (const item of items) {
*** Through
-  }
+  for (const { price } of items) cents += price
*** Replace All
-sum
+cents
*** End Patch
`,
  paste: `*** Begin Patch
*** Update File: ${PATH}
@@
-  for (const item of items) {
*** Through
-  }
*** Cut: loop
+  if (items) {
*** Paste: loop +2
+  }
*** End Patch
`,
  refusal: `*** Begin Patch
*** Update File: ${PATH}
@@
   for (const item of items) {
-    sum += item.cost
+    sum += item.cost * item.count
   }
*** End Patch
`,
}

export type ExampleName = keyof typeof EXAMPLES

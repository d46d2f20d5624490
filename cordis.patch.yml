- insert:
    - id: dsh-apply-patch
      name: dsh-apply-patch-wasm

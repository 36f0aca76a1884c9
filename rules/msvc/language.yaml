# Limits and dialect of MSVC's compiler, and its resource and manifest tools.
format: 1
rules:
  - id: msvc/openmp-too-old
    match: 'error (?<code>C3016|C3005|C7660|C3001|C3036)\b'
    in: failure
    title: the code needs a newer OpenMP than /openmp gives ({code})
    explanation: >-
      MSVC's /openmp is OpenMP 2.0: loop indices must be signed, and simd, task, collapse and min or max
      reductions are missing.
    fixes:
      - description: give the loop a signed index, such as int or ptrdiff_t
        when:
          code: 'C3016'
      - description: >-
          compile with /openmp:llvm, or /openmp:experimental for simd (CMake 3.30: OpenMP_RUNTIME_MSVC),
          or use clang-cl
      - description: turn the project's OpenMP option off
    examples:
      match:
        - 'sum.cpp(8): error C3016: ''i'': index variable in OpenMP ''for'' statement must have signed integral type'

  - id: msvc/compiler-limit
    match: 'error (?<code>C2026|C1091|C1061)\b'
    in: failure
    title: the source passes a limit of MSVC ({code})
    explanation: >-
      A string literal may hold about 16,000 bytes, older releases join at most 65,535, and blocks nest
      about 128 deep.
    fixes:
      - description: >-
          split the literal into adjacent shorter ones, or store the data as an array of bytes
        unless:
          code: 'C1061'
      - description: break the long else-if chain into a switch, a table or separate ifs that return
        when:
          code: 'C1061'
      - description: build with clang-cl
    examples:
      match:
        - 'text.cpp(8): error C2026: string too big, trailing characters truncated'

  - id: msvc/intrinsic-redefined
    match: 'error C2169\b(?:\W+(?<name>\w+))?'
    in: failure
    title: the project defines [[{name}||a function]], which this MSVC has built in
    explanation: It is a stand-in for older releases that lacked the function.
    fixes:
      - description: >-
          remove the definition[[ of {name}]] or keep it under a test of _MSC_VER, or update the
          dependency that holds it
      - description: 'to keep it, put #pragma function({name|or:NAME}) before it, or compile with /Oi-'
    examples:
      match:
        - 'port.h(8): error C2169: ''lrintf'': intrinsic function, cannot be defined'

  - id: msvc/void-pointer-arithmetic
    match: 'error C2036\b.*\bvoid ?\*'
    in: failure
    title: the code does arithmetic on a void pointer
    explanation: gcc and clang allow that as an extension; MSVC does not.
    fixes:
      - description: cast the pointer to char * first, or build with clang-cl or MinGW
    examples:
      match:
        - 'buf.c(8): error C2036: ''void *'': unknown size'

  - id: msvc/duplicate-resource
    match: 'error CVT1100\b'
    refines: msvc/coff-conversion-failed
    title: a resource is linked twice
    explanation: Most often an .rc file embeds a manifest, and the linker adds its own.
    fixes:
      - description: >-
          link with /MANIFEST:NO, or take the manifest out of the .rc file and list it as a source
        when:
          line: '(?i)manifest'
      - description: >-
          remove the second copy of the resource or .rc file from the target, or give it another id
    examples:
      match:
        - |
          CVTRES : fatal error CVT1100: duplicate resource.  type:MANIFEST, name:1, language:0x0409
          LINK : fatal error LNK1123: failure during conversion to COFF: file invalid or corrupt
      no_match:
        - 'LINK : fatal error LNK1123: failure during conversion to COFF: file invalid or corrupt'

  - id: msvc/manifest-not-written
    match: 'general error c101008d'
    title: mt.exe cannot write the manifest into the program
    explanation: Another process has the new file open, usually a virus scanner.
    fixes:
      - description: >-
          exclude the build folder from virus scans and file syncing, close the program if it runs, and
          build again
    examples:
      match:
        - 'mt.exe : general error c101008d: Failed to write the updated manifest to the resource of file "gear.exe". Access is denied.'

# nvcc and ptxas.
format: 1
rules:
  - id: cuda/unsupported-architecture
    match:
      - 'Unsupported gpu architecture ''(?<architecture>[^'']*)'''
      - 'Value ''(?<architecture>(?:sm|compute)_\w*)'' is not defined for option ''gpu-(?:name|architecture|code)'''
      - 'error: [Uu]nsupported CUDA gpu architecture:? (?<architecture>\w+)'
      - 'Unknown CUDA arch \((?<architecture>[^)]+)\) or GPU not supported'
    let:
      number: '{architecture|strip:compute_*|strip:sm_*}'
    title: this CUDA toolkit does not know the GPU architecture {architecture}
    explanation: >-
      Each toolkit supports a range of architectures.[[ {architecture}
      {number|lookup:gpu-architectures:number:support}.]]
    fixes:
      - description: >-
          the number is missing, so the variable that gives it is empty: set it to your GPU's, such as
          86 (CMAKE_CUDA_ARCHITECTURES, or the project's own), and configure again
        when:
          architecture: '^(?:compute|sm)_$'
      - description: >-
          +PTX is PyTorch's notation, not nvcc's: write -gencode arch=compute_XY,code=compute_XY, or the
          plain number in CMAKE_CUDA_ARCHITECTURES
        when:
          architecture: '\+PTX'
      - description: >-
          this toolkit is older than the GPU: upgrade CUDA to
          {number|lookup:gpu-architectures:number:since} or later and put its nvcc first on PATH, or
          remove {architecture} from the architectures (CMAKE_CUDA_ARCHITECTURES,
          TORCH_CUDA_ARCH_LIST)
        unless:
          'number|lookup:gpu-architectures:number:until': '.'
          build: 'bazel'
      - description: >-
          CUDA {number|lookup:gpu-architectures:number:until} dropped {architecture}: remove it from
          the architectures (CMAKE_CUDA_ARCHITECTURES=native, CUDA_ARCH_BIN, TORCH_CUDA_ARCH_LIST or
          the -gencode flags), or use an older CUDA
        unless:
          build: 'bazel'
      - description: >-
          set the architectures to those of your GPU that `nvcc --list-gpu-arch` lists:
          -DCMAKE_CUDA_ARCHITECTURES=native, or the project's own variable (CUDA_ARCH_BIN,
          TORCH_CUDA_ARCH_LIST)
        for: cmake
      - description: >-
          remove {architecture} from the compute capabilities (TF_CUDA_COMPUTE_CAPABILITIES,
          HERMETIC_CUDA_COMPUTE_CAPABILITIES or --@rules_cuda//cuda:archs), keeping those that `nvcc
          --list-gpu-arch` lists
        for: bazel
      - description: >-
          remove {architecture} from the -gencode or -arch flags (PyTorch: TORCH_CUDA_ARCH_LIST;
          CMake: CMAKE_CUDA_ARCHITECTURES), keeping those that `nvcc --list-gpu-arch` lists
        for: other
      - description: >-
          if you need it, upgrade to CUDA {number|lookup:gpu-architectures:number:since} or newer,
          and check that the build runs that nvcc, not an older /usr/bin/nvcc
        for: bazel
      - description: >-
          if you need it, use a toolkit older than CUDA
          {number|lookup:gpu-architectures:number:until}
        for: bazel
    examples:
      match:
        - log: "nvcc fatal   : Unsupported gpu architecture 'compute_89'"
          says: CUDA 11.8
        - log: "nvcc fatal   : Unsupported gpu architecture 'compute_35'"
          says: CUDA 12 dropped
        - log: |
            nvcc fatal   : Unsupported gpu architecture 'compute_'
          says: 'the number is missing'

  - id: cuda/host-compiler-too-new
    match:
      - 'unsupported GNU version! gcc (?:versions later than (?<newest>\d+)|[\d.]+ and up)'
      - 'unsupported (?:clang|Microsoft Visual Studio) version'
      - 'nvcc fatal ?: (?:Host compiler targets unsupported OS|The version \(''\d+''\) of the host compiler)'
      - 'STL1002: Unexpected compiler version, expected CUDA'
    refines: [compile/known-header-check, compile/compiler-too-old]
    title: this CUDA toolkit does not support the host compiler[[ (gcc {newest} is its newest)]]
    explanation: >-
      nvcc checks the version of the C++ compiler that it drives, and this one is newer than the
      toolkit.
    fixes:
      - description: >-
          install a supported compiler[[ (g++-{newest})]] and configure a fresh build folder with
          -DCMAKE_CUDA_HOST_COMPILER=[[g++-{newest}||<path>]]; for Visual Studio, pick an older
          toolset with -T
        for: cmake
      - description: >-
          install a supported compiler[[ (gcc-{newest})]] and point the CUDA toolchain at it, with
          GCC_HOST_COMPILER_PATH or --repo_env=CC
        for: bazel
      - description: >-
          install a supported compiler and pass it to nvcc: -ccbin [[g++-{newest}||<path>]] (CMake:
          CUDAHOSTCXX or CMAKE_CUDA_HOST_COMPILER)
        for: other
      - description: upgrade the CUDA toolkit to a release that supports this compiler
      - description: pass nvcc -allow-unsupported-compiler, which skips the check and may miscompile
    examples:
      match:
        - log: 'host_config.h:132:2: error: #error -- unsupported GNU version! gcc versions later than 11 are not supported!'
          says: g++-11
      no_match:
        - 'p.h:9:2: error: #error "This package requires gcc 7 or higher."'

  - id: cuda/libstdcxx-parameter-packs
    match: 'std_function\.h:\d+:\d+: error: parameter packs not expanded'
    title: nvcc cannot compile std::function from gcc 11
    explanation: >-
      nvcc before CUDA 11.6.2 mistranslates <functional> of libstdc++ 11.2 and later. Ubuntu 22.04
      ships that very pair.
    fixes:
      - description: >-
          upgrade to CUDA 11.6.2 or newer, and check that the build does not run /usr/bin/nvcc
      - description: >-
          use g++-10 as the host compiler: -ccbin g++-10, or -DCMAKE_CUDA_HOST_COMPILER=g++-10
    examples:
      match:
        - "/usr/include/c++/11/bits/std_function.h:435:145: error: parameter packs not expanded with '...':"

  - id: cuda/glibc-math-clash
    match: 'mathcalls\.h\(\d+\): error: exception specification is incompatible'
    title: CUDA's math headers clash with this glibc
    explanation: >-
      glibc 2.41 added sinpi, cospi and later rsqrt, which older CUDA headers declare differently.
    fixes:
      - description: >-
          upgrade the CUDA toolkit, or build in a container with a distribution that it supports
      - description: add noexcept(true) to those declarations in CUDA's crt/math_functions.h
    examples:
      match:
        - '/usr/include/bits/mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'

  - id: cuda/host-flag-passed-to-nvcc
    match:
      - 'nvcc fatal ?: Unknown option ''-?(?<name>[^'']+)'''
      - 'nvcc fatal ?: A single input file is required for a non-link phase'
      - 'nvcc fatal ?: (?:Don''t know what to do with|''[^'']+'': expected a number)'
      - 'Value ''[^'']*'' is not defined for option ''(?<name>Werror)'''
    title: 'nvcc is given a flag that it does not know[[: -{name}]]'
    explanation: >-
      Flags for the host compiler reach nvcc directly. It takes those that start with / for file
      names.
    fixes:
      - description: >-
          a stray word in the flags is read as a second source file: look for a path with unquoted
          spaces, or an MSVC flag such as /utf-8 or /MP, which needs -Xcompiler before it
        when:
          line: 'A single input file'
      - description: >-
          pass it on with -Xcompiler[[ -{name}]] (-Xlinker for the linker's), or add
          --forward-unknown-to-host-compiler
      - description: >-
          limit the flag to C++ sources, as in $<$<COMPILE_LANGUAGE:CXX>:[[-{name}||flag]]>
        for: cmake
      - description: "if it is one of nvcc's own, it needs a newer toolkit: check `nvcc --version`"
    examples:
      match:
        - log: "nvcc fatal   : Unknown option '-fPIC'"
          says: '-Xcompiler -fPIC'

  - id: cuda/option-given-twice
    match: 'nvcc fatal ?: redefinition of (?:argument|keyword) ''(?<option>[^'']+)'''
    title: nvcc is given the option '{option}' twice
    explanation: Unlike gcc, nvcc does not let the last one win.
    fixes:
      - description: >-
          set {option} in one place: remove it from the CUDA flags (CMAKE_CUDA_FLAGS or CUDA_NVCC_FLAGS)
          where the build system adds it too
    examples:
      match:
        - "nvcc fatal   : redefinition of argument 'std'"

  - id: cuda/host-compiler-not-found
    match: 'nvcc fatal ?: (?:Cannot find compiler ''[^'']+'' in PATH|Failed to preprocess host compiler properties|Could not set up the environment for Microsoft Visual Studio)'
    title: nvcc cannot run its host compiler
    explanation: nvcc needs cl.exe or g++ for the host part of every file.
    fixes:
      - description: >-
          install gcc and g++, and check that the compiler named by -ccbin (CMake:
          CMAKE_CUDA_HOST_COMPILER) exists
        when:
          record: '\b(?:gcc|g\+\+)[\d.-]*: No such file'
      - description: >-
          on Windows, build from the x64 Native Tools Command Prompt (vcvars64.bat), which puts
          cl.exe on PATH
        unless: {system: linux|macos}
      - description: >-
          install g++, or name the compiler with -ccbin (CMake: CMAKE_CUDA_HOST_COMPILER)
    examples:
      match:
        - "nvcc fatal   : Cannot find compiler 'cl.exe' in PATH"

  - id: cuda/feature-needs-newer-architecture
    match:
      - 'error ?: (?:Feature|Instruction|Modifier) ''(?<feature>[^'']+)'' (?:requires \.target (?<needed>sm_\d+\w?)|not supported on \.target)'
      - 'error: identifier "(?<feature>__(?:dp4a|ldg|h(?:add|sub|mul|fma|div|neg|abs|gt|ge|lt|le|eq|ne|max|min)2?|h2div|shfl\w*_sync|nanosleep|reduce_\w+|match_a\w+_sync)|atomic[A-Z][A-Za-z]+_(?:block|system))" is undefined'
      - 'error: no instance of overloaded function "(?<feature>atomicAdd)" matches'
      - 'error: (?:#error )?"?CUDA (?<feature>atomics|synchronization primitives) are only supported for (?<needed>sm_\d+)'
    title: '{feature} is not available for the GPU architecture being built'
    explanation: >-
      One of the architectures in the build, perhaps nvcc's default, lacks this feature[[: it needs
      {needed}]].
    fixes:
      - description: >-
          build only for architectures that have it[[, {needed} or newer]]: -arch=native for nvcc,
          CMAKE_CUDA_ARCHITECTURES or TORCH_CUDA_ARCH_LIST
      - description: 'guard the code with #if __CUDA_ARCH__ >= N'
    examples:
      match:
        - "ptxas /tmp/k.ptx, line 41; error   : Feature 'cp.async' requires .target sm_80 or higher"
        - 'k.cu(40): error: identifier "__hdiv" is undefined'
        - 'k.cu(18): error: identifier "atomicExch_block" is undefined'

  - id: cuda/toolkit-parts-mismatch
    match:
      - 'Unsupported \.version [\d.]+; current version is'
      - 'nvlink fatal ?: Input file ''[^'']+'' newer than toolkit'
      - 'CUDA compiler and CUDA toolkit headers are incompatible'
      - 'The detected CUDA version \([\d.]+\) mismatches the version that was used to compile'
    title: parts of two CUDA toolkits are mixed
    explanation: >-
      The compiler, ptxas, the headers or a prebuilt library come from different CUDA versions.
    fixes:
      - description: >-
          set CUDA_HOME to the toolkit that the libraries were built with, put its bin folder first
          on PATH, and rebuild from scratch
        command: which -a nvcc ptxas
      - description: >-
          install the build of the library (such as PyTorch) that matches `nvcc --version`
    examples:
      match:
        - "ptxas /tmp/k.ptx, line 9; fatal   : Unsupported .version 8.4; current version is '8.2'"

  - id: cuda/device-code-not-linked
    match:
      - 'ptxas fatal ?: Unresolved extern function ''(?<symbol>[^'']+)'''
      - 'nvlink error ?: Undefined reference to ''(?<symbol>[^'']+)'''
      - 'undefined reference to [''`](?<symbol>__cudaRegisterLinkedBinary)'
    title: device code in another file is not linked ({symbol|short})
    explanation: >-
      A __device__ function can be called across files only with relocatable device code and a
      device link step.
    fixes:
      - description: >-
          set CUDA_SEPARABLE_COMPILATION ON for the target, and CUDA_RESOLVE_DEVICE_SYMBOLS ON for a
          static library
        for: cmake
      - description: >-
          compile with -rdc=true, and link with nvcc (or add an nvcc -dlink step) naming every
          object
    examples:
      match:
        - "ptxas fatal   : Unresolved extern function '_Z4stepf'"

  - id: cuda/object-without-device-code
    match: 'nvlink fatal ?: Could not find fatbin in ''(?<object>[^'']+)'
    confidence: medium
    title: nvlink cannot read device code from {object}
    explanation: The object was probably left by a build with another toolkit or on another system.
    fixes:
      - description: delete the old objects and rebuild them all with this toolkit
        for: cmake
        command: cmake --build {build_directory|or:build} --clean-first
      - description: delete the old objects and rebuild them all with this toolkit
        for: other
        command: make clean
      - description: if it belongs to a prebuilt library, use a build of that for this CUDA version
    examples:
      match:
        - "nvlink fatal   : Could not find fatbin in 'obj/gear.o'"

  - id: cuda/host-function-in-device-code
    match:
      - 'error: calling a (?:constexpr )?__host__ function ?\("?(?<function>[^"]+)"?\) from a __(?:device|global|host__ __device)__ function'
      - 'error: identifier "(?<function>[^"]+)" is undefined in device code'
    title: device code uses {function|short}, which exists only on the host
    explanation: Only functions and variables marked __device__ are compiled for the GPU.
    fixes:
      - description: pass nvcc --expt-relaxed-constexpr
        when: {line: 'constexpr'}
      - description: mark {function|short} __host__ __device__, or use the counterpart in cuda::std
    examples:
      match:
        - 'k.cu(4): error: calling a __host__ function("scale(float)") from a __global__ function("run") is not allowed'

  - id: cuda/extended-lambda-disabled
    match: 'annotation on lambda requires --(?:expt-)?extended-lambda'
    title: a __device__ lambda needs --extended-lambda
    explanation: nvcc accepts annotated lambdas only on request.
    fixes:
      - description: "add --extended-lambda to nvcc's flags (CMake: CMAKE_CUDA_FLAGS)"
    examples:
      match:
        - 'k.cu(3): error: __host__ or __device__ annotation on lambda requires --extended-lambda nvcc flag'

  - id: cuda/compiled-by-host-compiler
    match:
      - 'error: ''(?<name>threadIdx|blockIdx|blockDim|__global__|__device__|__shared__|__syncthreads)'' (?:was not declared|does not name a type)'
      - 'error: (?:use of undeclared identifier|unknown type name) ''(?<name>threadIdx|blockIdx|blockDim|__global__|__device__|__shared__|__syncthreads)'''
    in: failure
    title: CUDA code is compiled as plain C++
    explanation: Only a CUDA compiler knows {name}, and it is chosen by the .cu suffix.
    fixes:
      - description: >-
          move the kernel into a .cu file and compile that with nvcc (-x cu for another suffix); keep kernels
          out of headers that .cpp files include
      - description: list CUDA in project(... LANGUAGES CXX CUDA), or set LANGUAGE CUDA on the source file
        for: cmake
    examples:
      match:
        - 'dial.cpp:9:3: error: ''threadIdx'' was not declared in this scope'

  - id: cuda/removed-api
    match:
      - 'error: (?:identifier "(?<name>texture|cudaBindTexture\w*|cudaUnbindTexture|tex1Dfetch)" is undefined|(?<name>texture) is not a template)'
      - 'error: (?:class|struct) "cudaDeviceProp" has no member "(?<name>\w+)"'
      - 'error ?: .*(?:incomplete (?:class )?type|identifier) "(?:const )?(?<name>textureReference|surfaceReference)"'
      - 'error ?: (?<name>surface) is not a template'
    title: this CUDA toolkit no longer has {name}
    explanation: CUDA 12 removed texture references, and CUDA 13 several fields of cudaDeviceProp.
    fixes:
      - description: >-
          update the project, or port its use of {name} to texture objects (cudaTextureObject_t) or
          cudaDeviceGetAttribute
      - description: 'build with the older toolkit: CUDA 11.8 for texture references'
    examples:
      match:
        - 'k.cu(2): error: texture is not a template'
        - log: 'k.cu(42): error: incomplete class type "textureReference" is not allowed'
          says: 'CUDA 11.8'

  - id: cuda/kernel-too-large
    match: 'uses too much (?<resource>shared data|local memory|parameter space)'
    title: a kernel needs more {resource} than the GPU architecture allows
    explanation: >-
      Static shared memory is limited to 48 KiB a block, and the other limits depend on the
      architecture.
    fixes:
      - description: >-
          shrink the kernel's arrays or tile size, or use dynamic shared memory with
          cudaFuncAttributeMaxDynamicSharedMemorySize
    examples:
      match:
        - "ptxas error   : Entry function '_Z3runv' uses too much shared data (0x10000 bytes, 0xc000 max)"

  - id: cuda/installation-not-found
    match: 'error: cannot find (?:libdevice for \w+|CUDA installation)'
    title: clang cannot find the CUDA toolkit
    explanation: >-
      It looks in /usr/local/cuda and beside ptxas, and knows only toolkits up to its own age.
    fixes:
      - description: pass --cuda-path=DIR with a toolkit that this clang supports
    examples:
      match:
        - "clang: error: cannot find CUDA installation; provide its path via '--cuda-path', or pass '-nocudainc' to build without CUDA includes"

  - id: cuda/nvcc-failed
    match: '\b(?:nvcc|ptxas|nvlink|fatbinary) (?:fatal|error) ?: (?<message>(?!Ptx assembly aborted).+)'
    rank: generic
    confidence: medium
    title: 'the CUDA compiler stopped: {message|short}'
    explanation: nvcc or one of its tools refused its options or input.
    fixes:
      - description: >-
          make the folder of {file} writable (after a build with sudo, chown it), or create it if it is
          missing
        when:
          line: 'Could not open output file \W?(?<file>[^\s\''"]+)'
        guess: true
      - description: >-
          run the command with -v to see the failing step, and check the flags against this
          toolkit's `nvcc --help`
      - description: >-
          rebuild from clean, with only one toolkit on PATH
        command: which -a nvcc
    examples:
      match:
        - "nvcc fatal   : Could not open output file 'obj/k.o'"
        - log: |
            nvcc fatal   : Could not open output file /src/shop/build/sum.cu.o
          says: 'chown'

  - id: cuda/warp-function-without-sync
    match:
      - 'Instruction ''(?<name>shfl|vote)'' without ''\.sync'' is not supported'
      - 'error: identifier "__(?<name>shfl(?:_up|_down|_xor)?|ballot|any|all)" is undefined'
    title: the warp function {name} is used without _sync
    explanation: >-
      From sm_70 on, the threads of a warp run independently, and only the forms that take a mask exist.
    fixes:
      - description: >-
          call the _sync form with a mask, as in __shfl_down_sync(0xffffffff, value, 1), or update the
          project or its copy of CUB
      - description: >-
          with CUDA 12 or older, build for compute_60 with PTX, which newer GPUs can run; the function
          needs at least sm_30
    examples:
      match:
        - 'k.cu(1): error: identifier "__shfl_down" is undefined'
        - 'ptxas k.ptx, line 27; error   : Instruction ''shfl'' without ''.sync'' is not supported on .target sm_70 and higher from PTX ISA version 6.4'

  - id: cuda/half-operators-missing
    match:
      - 'error ?: no operator "[^"]+" matches these operands'
      - 'error ?: more than one conversion function from "(?:const )?(?:__half|half|__nv_bfloat16)"'
      - 'error ?: no suitable (?:conversion function|constructor exists to convert|user-defined conversion) from .*"(?:const )?(?:__half|half|__nv_bfloat16)"'
    in: failure
    confidence: medium
    when:
      rest: '\A.*(?:\n.*operand types are:.*)?\b(?:(?:__)?half2?|__nv_bfloat162?)\b'
    title: arithmetic or conversion of half-precision values is not available
    explanation: >-
      PyTorch's extension builder turns these operators off, and before CUDA 12.2 they need sm_53
      (bfloat16: sm_80).
    fixes:
      - description: >-
          in a PyTorch extension, pass nvcc -U__CUDA_NO_HALF_OPERATORS__ -U__CUDA_NO_HALF_CONVERSIONS__
          -U__CUDA_NO_HALF2_OPERATORS__ (likewise for BFLOAT16)
      - description: >-
          build only for your GPU's architecture (CMAKE_CUDA_ARCHITECTURES, TORCH_CUDA_ARCH_LIST), or
          upgrade the CUDA toolkit
      - description: convert explicitly with __half2float and __float2half
    examples:
      match:
        - |
          k.cu(2): error: no operator "+=" matches these operands
                      operand types are: __half += __half
      no_match:
        - |
          k.cu(2): error: no operator "+=" matches these operands
                      operand types are: Gear += int

  - id: cuda/builtin-redefined
    match: 'error ?: function "(?<name>atomicAdd|__h\w+)\([^"]*" has already been defined'
    title: the project defines {name}, which CUDA now provides
    explanation: >-
      Its own copy is meant for older GPUs or toolkits: atomicAdd for double is built in from sm_60.
    fixes:
      - description: >-
          remove the project's {name}, or guard it: for double, with #if defined(__CUDA_ARCH__) &&
          __CUDA_ARCH__ < 600
    examples:
      match:
        - 'k.cu(1): error: function "atomicAdd(double *, double)" has already been defined'

  - id: cuda/thrust-header-not-included
    match:
      - 'error ?: namespace "thrust" has no member "(?<name>\w+)"'
      - 'error: ''(?<name>\w+)'' is not a member of ''thrust'''
    in: failure
    confidence: medium
    title: thrust::{name} is not declared
    explanation: >-
      Thrust's headers include fewer of each other with every release, and CUDA 13 removed some old
      names.
    fixes:
      - description: 'add #include <thrust/{name|lookup:thrust-names:name:header}>'
      - description: >-
          include the Thrust header that declares it; if it was removed, use its counterpart in
          cuda::std or an older toolkit
    examples:
      match:
        - log: 'k.cu(2): error: namespace "thrust" has no member "device"'
          says: 'thrust/execution_policy.h'

  - id: cuda/register-limit-mismatch
    match: 'with max regcount of (?<limit>\d+) calls function ''[^'']+'' with regcount of'
    title: a kernel limited to {limit} registers calls a function that uses more
    explanation: >-
      Separately compiled device functions do not know the __launch_bounds__ of their callers.
    fixes:
      - description: >-
          compile every file with -maxrregcount={limit}, or relax the kernel's __launch_bounds__
    examples:
      match:
        - 'nvlink error   : entry function ''_Z4spinv'' with max regcount of 32 calls function ''_Z3cogv'' with regcount of 40'

  - id: cuda/toolkit-incomplete
    match:
      - 'nvcc fatal ?: Path to libdevice library not specified'
      - '\b(?:cicc|cudafe\+\+|fatbinary): (?:command )?not found'
    refines: command/not-found
    title: nvcc cannot find the rest of its toolkit
    explanation: >-
      nvcc looks for nvvm and its helpers beside the path that it was called by, so a link or a copy of
      it fails.
    fixes:
      - description: >-
          call nvcc by its real path and put that folder first on PATH (/usr/local/cuda/bin), instead of
          a link in /usr/bin
      - description: >-
          install the whole toolkit, which has nvvm/bin/cicc and libdevice (conda: cuda-nvcc)
    examples:
      match:
        - 'sh: 1: cicc: not found'
      no_match:
        - '/bin/sh: 1: bison: not found'

  - id: cuda/visual-studio-path-unset
    match: 'The CUDA Toolkit (?:v[\d.]+ )?directory ''[^'']*'' does not exist'
    title: Visual Studio does not know where the CUDA toolkit is
    explanation: Its CUDA integration reads the variables CUDA_PATH and CUDA_PATH_V<major>_<minor>.
    fixes:
      - description: >-
          set CUDA_PATH and the versioned variable (such as CUDA_PATH_V12_4) to the toolkit's folder,
          then restart the shell or Visual Studio
      - description: >-
          name the folder in the build: /p:CudaToolkitDir=DIR for MSBuild, or -T cuda=DIR for CMake
    examples:
      match:
        - 'CUDA 12.4.targets(606,9): error : The CUDA Toolkit v12.4 directory '''' does not exist.'

  - id: cuda/rocm-not-found
    match: 'cannot find (?:ROCm device library|HIP runtime)'
    title: clang cannot find ROCm's libraries
    explanation: It looks beside itself and in /opt/rocm, and needs device libraries that know the GPU.
    fixes:
      - description: >-
          install rocm-device-libs, and name the folders with --rocm-path and --rocm-device-lib-path (or
          HIP_DEVICE_LIB_PATH, the amdgcn/bitcode folder)
      - description: >-
          if it names a GPU, upgrade ROCm or build only for your own (GPU_TARGETS,
          CMAKE_HIP_ARCHITECTURES)
    examples:
      match:
        - 'clang++: error: cannot find ROCm device library; provide its path via ''--rocm-path'' or ''--rocm-device-lib-path'''

  - id: cuda/unknown-amd-gpu
    match: 'error: invalid target ID ''(?<gpu>[^'']*)'''
    title: this ROCm does not know the GPU '{gpu}'
    explanation: The GPU is newer than the compiler, or the list of targets is malformed.
    fixes:
      - description: >-
          set GPU_TARGETS, AMDGPU_TARGETS or CMAKE_HIP_ARCHITECTURES to the gfx names that rocminfo
          shows, with semicolons between them, or upgrade ROCm
    examples:
      match:
        - 'clang++: error: invalid target ID ''gfx1201''; format is a processor name followed by an optional colon-delimited list of features'

tables:
  gpu-architectures:
    - {number: '10 11 12 13', until: '7', support: was dropped in CUDA 7}
    - {number: '20 21', until: '9', support: was dropped in CUDA 9}
    - {number: '30', until: '11', support: was dropped in CUDA 11}
    - {number: '32 35 37', until: '12', support: was dropped in CUDA 12}
    - {number: '50 52 53', until: '13', support: was dropped in CUDA 13}
    - {number: '60 61 62', since: '8', until: '13', support: needs CUDA 8 to 12}
    - {number: '70 72', since: '9', until: '13', support: needs CUDA 9 to 12}
    - {number: '75', since: '10', support: needs CUDA 10}
    - {number: '80', since: '11.0', support: needs CUDA 11.0}
    - {number: '86', since: '11.1', support: needs CUDA 11.1}
    - {number: '87', since: '11.4', support: needs CUDA 11.4}
    - {number: '89 90', since: '11.8', support: needs CUDA 11.8}
    - {number: 90a, since: '12.0', support: needs CUDA 12.0}
    - {number: '100* 120*', since: '12.8', support: needs CUDA 12.8}
    - {number: '103* 121*', since: '12.9', support: needs CUDA 12.9}
    - {number: '110*', since: '13.0', support: needs CUDA 13.0}
    - {number: native, since: '11.6', support: needs CUDA 11.6}

  thrust-names:
    - name: device host seq
      header: execution_policy.h
    - name: sort* stable_sort*
      header: sort.h
    - name: unique*
      header: unique.h
    - name: remove*
      header: remove.h
    - name: reduce*
      header: reduce.h
    - name: '*clusive_scan*'
      header: scan.h
    - name: count count_if
      header: count.h
    - name: copy copy_if
      header: copy.h
    - name: min_element max_element
      header: extrema.h
    - name: tuple make_tuple tie get
      header: tuple.h
    - name: pair make_pair
      header: pair.h
    - name: distance
      header: distance.h
    - name: sequence
      header: sequence.h
    - name: transform
      header: transform.h
    - name: host_vector
      header: host_vector.h
    - name: device_vector
      header: device_vector.h
    - name: device_ptr device_pointer_cast
      header: device_ptr.h
    - name: '*counting_iterator'
      header: iterator/counting_iterator.h
    - name: '*zip_iterator'
      header: iterator/zip_iterator.h

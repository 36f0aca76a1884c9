# gfortran.
format: 1
rules:
  - id: fortran/argument-mismatch
    match:
      - 'Error: (?:Type|Rank) mismatch (?:in argument|between actual argument)'
      - 'Error: Actual argument contains too few elements for dummy argument'
      - 'Error: Element of assumed-shape or pointer array as actual argument at \(1\) cannot correspond'
    title: gfortran rejects calls whose arguments disagree
    explanation: >-
      Since gfortran 10, calling one procedure with different argument types or ranks is an error.
      Old MPI and LAPACK-style code does so on purpose.
    fixes:
      - description: if the calls are to MPI, "use mpi" in place of mpif.h declares them properly
        when:
          record: '(?i)call mpi_'
      - description: >-
          add -fallow-argument-mismatch to FFLAGS and FCFLAGS (CMake: CMAKE_Fortran_FLAGS), which
          makes it a warning
      - description: correct the call to match the procedure's interface
    examples:
      match:
        - 'Error: Type mismatch between actual argument at (1) and actual argument at (2) (REAL(4)/INTEGER(4)).'

  - id: fortran/module-not-found
    match:
      - '(?:Cannot|Can''t) open module file ''(?<module>[^'']+)'' for reading'
      - 'Error in opening the compiled module file.*\[(?<module>\w+)\]'
      - '(?:Cannot|Can''t) open included file ''(?<module>[^'']+)'''
    title: the Fortran file {module} is not found
    explanation: >-
      A module must be compiled before the files that use it, and its folder must be on the include
      path.
    fixes:
      - description: >-
          if {module} is a library's, add the folder that has it to the include path (-I); else compile
          its source first: add the dependency to the makefile, or try make -j1
      - description: >-
          if a library provides it, install its development package and pass the folder with -I (for
          MPI, compile with mpif90)
      - description: >-
          if the module's own source failed to compile, fix that error first; after a change of
          compiler, make clean
    examples:
      match:
        - "Fatal Error: Cannot open module file 'grid.mod' for reading at (1): No such file or directory"

  - id: fortran/module-from-other-compiler
    match:
      - 'Cannot read module file ''(?<module>[^'']+)''.*different version of GNU Fortran'
      - 'File ''(?<module>[^'']+)'' opened at \(1\) is not a (?:GNU Fortran|GFORTRAN) module file'
      - 'Fatal Error: Reading module ''?(?<module>[^'' ]+)''? at line'
    title: '{module} is damaged, or was written by another Fortran compiler'
    explanation: Module files are specific to a compiler and its version.
    fixes:
      - description: >-
          delete the .mod files and rebuild, and rebuild the library that provides {module} with
          this compiler
    examples:
      match:
        - "Fatal Error: Cannot read module file 'grid.mod' opened at (1), because it was created by a different version of GNU Fortran"

  - id: fortran/line-truncated
    match: 'Error: Line truncated at \(1\)'
    title: a Fortran line is longer than the limit
    explanation: >-
      gfortran reads 72 columns of fixed-form source and, before version 14, 132 of free-form.
    fixes:
      - description: >-
          add -ffree-line-length-none (or -ffixed-line-length-none) to FFLAGS, or continue the line
          with &
    examples:
      match:
        - 'Error: Line truncated at (1) [-Werror=line-truncation]'

  - id: fortran/invalid-boz
    match: 'Error: .*BOZ literal constant at \(1\)'
    title: gfortran rejects a hexadecimal, octal or binary constant here
    explanation: Since gfortran 10 such constants are allowed only where the standard says.
    fixes:
      - description: add -fallow-invalid-boz to FFLAGS, or wrap the constant in int()
    examples:
      match:
        - 'Error: BOZ literal constant at (1) is neither a data-stmt-constant nor an actual argument to INT, REAL, DBLE, or CMPLX intrinsic function'

  - id: fortran/error
    match: 'Error: (?<message>.{3,} at \(1\).*)'
    in: failure
    rank: generic
    confidence: medium
    title: 'gfortran rejects the source: {message|short}'
    explanation: The marker (1) in the lines above shows the place.
    fixes:
      - description: >-
          convert the arguments to one kind, as in iand(a, int(b, kind(a))): gfortran 9 stopped mixing
          them
        when:
          message: 'different kind type parameters'
      - description: compare logicals with .eqv. and .neqv., and test an integer with /= 0
        when:
          message: 'Logicals at|scalar LOGICAL'
      - description: >-
          declare the name or add the "use" of its module; if it is an intrinsic or a library's, that
          needs a newer version
        when:
          message: 'has no IMPLICIT type'
      - description: >-
          correct the source there; for old code try -std=legacy, and check that the file's suffix
          matches its form (.f fixed, .f90 free, capital F to preprocess)
    examples:
      match:
        - "Error: Symbol 'n' at (1) has no IMPLICIT type"

  - id: fortran/extension-disabled
    match:
      - 'Error: .*\(1\).*''(?<flag>-f(?:cray-pointer|no-range-check|dec[\w-]*|dollar-ok))'''
      - 'Error: Coarrays disabled at \(1\)'
      - 'Error: (?:Nonnegative|Positive) width required (?:in format|with \w descriptor)'
    in: failure
    let: {needed: ['{flag}', '{line|lookup:fortran-extensions:line:flag}']}
    title: the code uses a Fortran extension that needs {needed}
    explanation: gfortran accepts it only when it is turned on; other compilers do by default.
    fixes:
      - description: 'add {needed} to FFLAGS and FCFLAGS (CMake: CMAKE_Fortran_FLAGS)'
      - description: give each edit descriptor a width, as in I10 or F12.4
        when:
          line: 'width required'
      - description: give the constant a larger kind, as in 4294967295_8
        when:
          line: 'too big'
    examples:
      match:
        - log: 'Error: Cray pointer declaration at (1) requires ''-fcray-pointer'' flag'
          says: 'add -fcray-pointer'
        - log: 'Error: Nonnegative width required in format string at (1)'
          says: '-fdec-format-defaults'
        - log: 'Fatal Error: Coarrays disabled at (1), use ''-fcoarray='' to enable'
          says: '-fcoarray=single'

  - id: fortran/outside-the-standard
    match: 'Error: (?<what>(?:GNU|Legacy) Extension|(?:Fortran \d+ )?[Dd]eleted feature|Fortran 20\d\d): .*\(1\)'
    in: failure
    title: the -std flag rules this Fortran out ({what})
    explanation: >-
      The code uses an extension, a deleted feature or a newer standard than the one that it is compiled
      as.
    fixes:
      - description: >-
          remove the -std=f... flag or raise it (-std=gnu is the default), or pass -std=legacy for old
          code
    examples:
      match:
        - 'Error: GNU Extension: Nonstandard type declaration REAL*8 at (1)'

  - id: fortran/wrong-source-form
    match: 'Error: (?:Non-numeric character in statement label|Bad continuation line|Unclassifiable statement|Invalid character in name) at \(1\)'
    in: failure
    confidence: medium
    title: gfortran cannot parse the line, perhaps reading it in the wrong source form
    explanation: >-
      It takes .f and .for files as fixed form and .f90 files as free form, and preprocesses only those
      with a capital F.
    fixes:
      - description: >-
          for free-form code, name the file .f90 or pass -ffree-form; for fixed-form code, name it .f or
          pass -ffixed-form
      - description: >-
          pass -cpp if the file has # directives or macros, and -ffixed-line-length-none if lines pass
          column 72
      - description: otherwise correct the statement; in fixed form it must start in column 7
    examples:
      match:
        - 'Error: Non-numeric character in statement label at (1)'

  - id: fortran/no-specific-procedure
    match: 'Error: There is no specific (?:subroutine|function) for the generic ''(?<name>\w+)'''
    in: failure
    title: the arguments fit no form of {name}
    explanation: A generic procedure needs the exact type, kind and rank of one of its forms.
    fixes:
      - description: >-
          use an MPI that was built with this compiler, or include mpif.h and pass
          -fallow-argument-mismatch
        when:
          name: '^mpi_'
      - description: >-
          pass {name} every argument, the error code too, with the kind that the interface has; check that
          -fdefault-integer-8 and -fdefault-real-8 match the library's build
    examples:
      match:
        - 'Error: There is no specific subroutine for the generic ''mpi_bcast'' at (1)'

  - id: fortran/name-not-in-module
    match: 'Error: Symbol ''(?<name>\w+)'' referenced at \(1\) not found in (?:intrinsic )?module ''?(?<module>\w+)'
    in: failure
    title: the module {module} has no {name}
    explanation: >-
      The .mod file that was found is stale, or is from another version of the library or compiler.
    fixes:
      - description: delete the .mod files and rebuild from clean
        unless: {line: intrinsic module}
      - description: >-
          use the version of the library or compiler that the project asks for, and check that the name
          is public
    examples:
      match:
        - 'Error: Symbol ''spin'' referenced at (1) not found in module ''gears'''

  - id: fortran/module-written-twice
    match: 'Fatal Error: (?:Cannot|Can''t) (?:rename|delete temporary) module file ''(?<module>[^'']+)'''
    title: two compiles write the module {module|basename} at once
    explanation: One source is compiled for several targets in parallel, with the same module folder.
    fixes:
      - description: >-
          compile the source once, in a library, or give each target its own module folder (-J; CMake:
          Fortran_MODULE_DIRECTORY)
      - description: build with -j1
    examples:
      match:
        - 'f951: Fatal Error: Cannot rename module file ''gears.mod0'' to ''gears.mod'': No such file or directory'

tables:
  fortran-extensions:
    - line: '*Coarrays*'
      flag: -fcoarray=single
    - line: '*width*required*'
      flag: -fdec-format-defaults

# Ordinary mistakes in source code, by kind. They rank below every particular cause.
format: 1
rules:
  - id: compile/undeclared-name
    match:
      - 'error: ''(?:::)?(?<name>[\w:]+)'' (?:was not declared in this scope|has not been declared|does not name a type|undeclared\b|is not a class(?:,| or) )'
      - 'error: (?:unknown type name|use of undeclared identifier|no template named) ''(?<name>[\w:]+)'''
      - 'error: there are no arguments to ''(?<name>\w+)'' that depend on a template parameter'
      - 'error: identifier "(?<name>\w+)" is undefined'
      - '\bC(?:2065|3861|2653|2061|3646)\b.*?(?:[''"]|\xe2\x80[\x98\x9c\x9e]|\xc2\xab) ?(?<name>[A-Za-z_]\w*)'
      - 'error: ''(?<name>\w+)'' is not a type'
      - 'error: variable or field ''\w+'' declared void'
      - 'error: ''(?<name>\w+)'' is not a namespace-name'
      - 'error: expected (?:class-name before|class name$|namespace name$|template-name before)'
      - 'error: (?:name followed by "::" must be a class or namespace name|not a class or struct name)'
      - '\bC(?:2065|3861|2653|4430|2871|2081|2923|3083)\b'
    in: failure
    rank: generic
    refines: compile/error
    title: "[['{name}'||a name]] is not declared"
    explanation: >-
      Nothing of that name is visible here. It is misspelt, its header is not included, its
      namespace is missing, or an #if or the library's version leaves it out.
    fixes:
      - description: >-
          write true and false; ICU 68 stopped defining the macros, unless U_DEFINE_FALSE_AND_TRUE=1 is set
        when:
          name: '^(?:TRUE|FALSE)$'
      - description: '{name|lookup:name-advice:name:advice}'
      - description: >-
          the build usually defines it, with -D{name}=... or in a generated config.h or version header:
          run the configure step again and include that header; a version from git needs a clone, not a
          source archive
        when:
          name: '^(?:[A-Z]+_)?(?:VERSION(?:_GIT|_STRING|_INFO)?|GIT_[A-Z_]+)$|^(?:PACKAGE(?:_[A-Z]+)?|GETTEXT_PACKAGE|(?:PKG)?(?:DATA|LOCALE|SYSCONF|LIB)DIR)$'
        guess: true
      - description: include <ciso646>, or compile with /permissive-, so that MSVC knows the keyword
        when:
          name: '^(?:and|or|not|xor)$'
      - description: >-
          musl has no separate 64-bit file interface: drop the 64 from the name, or define _LARGEFILE64_SOURCE
        when:
          name: '^(?:off64_t|ino64_t|(?:l?stat|fstat|lseek|p?read|pwrite|open|fopen|mmap)64)$'
      - description: >-
          if std::{name} is meant, write it so, and #include <{name|lookup:std-names:name:header}>
        unless:
          source_file: '\.c$'
          name: '^(?:[A-Z]|(?:size|data|empty|next|prev|begin|end|count|ref|list|set|array|format|sample|byte|log|exp|time|hash|distance|get|less|greater|search)$)'
      - description: >-
          if it is Qt's class, add #include <{name}> and link its module; if that is done, this version
          of Qt lacks the class
        when:
          name: '^Q[A-Z][a-z]\w+$'
      - description: >-
          {name|lookup:library-names:name:advice}
        unless:
          name: '^[A-Z][a-z]+$'
        guess: true
      - description: 'add #include <stdbool.h>'
        when: {name: '^(?:bool|true|false)$'}
      - description: >-
          check the spelling[[ of {name}]], then include the header that declares it or declare it before
          this use, outside any #if that is off; if two headers include each other, add a forward
          declaration
      - description: >-
          if it belongs to a library, check that the installed version has it: upgrade the library,
          or use the one that the project asks for
      - &update-sources
        description: >-
          if the code is not yours, update it and its submodules to the latest revision, or go back to a
          release; and uninstall any older copy of the project, whose headers may be found first
      - description: see whether the project or an installed header declares it
        check: true
        command: 'grep -rlw --include="*.h" --include="*.hpp" {name} . /usr/include'
        when:
          name: '^\w+$'
        unless:
          system: 'windows'
    examples:
      match:
        - log: "a.cc:5:3: error: 'totl' was not declared in this scope; did you mean 'total'?"
          says: "'totl' is not declared"
        - log: 'a.cpp(5): error C2065: “totl”: 未声明的标识符'
          says: "'totl' is not declared"
        - log: 'tap.c:40:17: error: ''SIOCGSTAMP'' undeclared (first use in this function)'
          says: 'linux/sockios.h'
        - log: 'a.cc:1:10: error: ''Gear'' has not been declared'
          says: '''Gear'' is not declared'
        - 'a.cc:1:6: error: variable or field ''turn'' declared void'
        - 'a.cc:1:17: error: ''gears'' is not a namespace-name'
        - 'a.cc:1:11: error: expected class-name before ''{'' token'
        - 'a.c:1:26: error: ''totl'' undeclared (first use in this function); did you mean ''total''?'
        - 'a.c:1:20: error: unknown type name ''gear''; did you mean ''gears''?'
        - log: 'main.cc:21:28: error: ''GEAR_VERSION'' was not declared in this scope'
          says: '-DGEAR_VERSION='
        - log: 'a.cc:20:25: error: ''find'' was not declared in this scope'
          says: '<algorithm>'
        - log: 'a.c:9:3: error: ''SDL_HINT_APP_NAME'' undeclared (first use in this function)'
          says: 'upgrade SDL'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/no-such-member
    match:
      - 'error: ''(?<name>[^'']+)'' is not a member of ''(?<scope>[^'']+)'''
      - 'error: ''(?<scope>[^'']+)''(?: \{aka ''[^'']+''\})? has no (?:non-static data )?member named ''(?<name>[^'']+)'''
      - 'error: no (?:member|type|template) named ''(?<name>[^'']+)'' in (?:namespace )?''?(?<scope>[^'']+)'
      - 'error: ''(?<name>[^'']+)'' in (?:namespace )?''(?<scope>[^'']+)''.* does not name a'
      - 'error: (?:class|namespace|struct) "(?<scope>[^"]+)" has no (?:member|field) "(?<name>[^"]+)"'
      - 'error: request for member ''(?<name>[^'']+)'' in'
      - 'error: member reference (?:base )?type ''(?<scope>[^'']+)'''
      - '\bC2039\b(?:\W+(?<name>\w+)(?:\W[^\[]*?[''"](?<scope>[\w:]+)[''"])?)?'
    in: failure
    rank: generic
    let: {qualified: '{scope}::{name}'}
    refines: compile/error
    title: "[[{scope|short}||the type]] has no member[[ '{name}']]"
    explanation: >-
      The declaration that the compiler sees lacks it. In code that builds elsewhere, the installed
      library is of another version than the code expects.
    fixes:
      - description: >-
          use -> on a pointer and . on an object
        when:
          line: 'maybe you meant to use ''->''|did you mean to use ''(?:->|\.)''|is a pointer'
      - description: '{line|lookup:error-advice:line:advice}'
      - description: '{qualified|lookup:name-advice:name:advice}'
      - description: >-
          the kernel's internal API changes between releases: use a release of the module that is made for
          this kernel, or boot an older kernel
        when:
          record: 'scripts/Makefile\.build|/linux-headers-|/usr/src/kernels/'
      - description: >-
          this Qt is probably older than the code needs, or of another major version: check qmake
          --version, then install a newer Qt and select it with CMAKE_PREFIX_PATH or its qmake
        when:
          scope: '^(?:const )?(?:class |struct )?(?:Q[A-Z][a-z]|Qt$)'
      - description: >-
          include the standard header that declares std::{name}; if it is included, raise -std or
          upgrade the compiler, whose library may lack it
        when:
          scope: '^std$'
      - description: >-
          the member is probably from a newer C++ standard: raise -std (CMAKE_CXX_STANDARD), and upgrade
          the compiler if it is old
        when:
          scope: '^(?:const )?(?:class |struct )?std::'
        unless:
          line: 'did you mean'
      - description: >-
          Boost 1.85 removed it: use is_regular_file(), is_absolute() and the path members extension(),
          stem(), filename() and parent_path()
        when:
          name: '^(?:is_regular|is_complete|leaf|branch_path|change_extension)$'
          line: '\b(?:b?fs|filesystem)\b'
      - description: >-
          {scope|lookup:library-names:name:advice}
        when:
          scope: '^\w+$'
      - description: >-
          the class comes from the .ui file: give the widget that objectName there, delete stale ui_*.h
          files and build again
        when:
          scope: '\bUi(?:::|_)'
      - description: >-
          if [[{scope|short}||it]] belongs to a dependency, upgrade or downgrade that library to the
          version that the project asks for, or update the code to the changed API
        unless:
          scope: '^(?:const )?(?:class |struct )?(?:Q[A-Z][a-z]|Qt$|std\b)'
      - description: >-
          check the spelling, and that the header that declares it is included and no #if leaves it out
      - *update-sources
      - description: see whether the project or an installed header has it
        check: true
        command: 'grep -rlw --include="*.h" --include="*.hpp" {name} . /usr/include'
        when:
          name: '^\w+$'
        unless:
          system: 'windows'
    examples:
      match:
        - "a.c:7:4: error: 'struct gear' has no member named 'teeth'"
        - log: 'a.cpp(7): error C2039: Teeth: не является членом "Gear"'
          says: Teeth
        - log: 'pad.c:61:7: error: ''struct input_event'' has no member named ''time'''
          says: 'input_event_sec'
        - 'a.cc:1:37: error: ''Cog'' {aka ''struct Gear''} has no member named ''teeth'''
        - log: 'pane.cpp:80:45: error: ''class QString'' has no member named ''front'''
          says: 'newer Qt'
        - log: 'a.cpp(7): error C2039: ''front'': is not a member of ''QString'''
          says: 'newer Qt'
        - log: 'a.cc:1:26: error: member reference type ''Gear *'' is a pointer; did you mean to use ''->''?'
          says: 'use -> on a pointer'
        - log: 'a.cc:9:13: error: ''is_regular'' is not a member of ''fs'''
          says: 'Boost 1.85'
        - log: 'src/run.cpp:5:20: error: ''runner'' is not a member of ''boost::process'''
          says: 'does not fit this release of Boost'
        - log: |
            src/arm.cpp:29:7: error: 'Info' {aka 'struct hardware_interface::HardwareInfo'} has no member named 'plugin_name'
          says: 'another ROS distribution'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/no-matching-call
    match:
      - 'error: no matching (?:member )?(?:function|constructor) for (?:call to|initialization of) ''(?<name>[^''(]+)'
      - 'error: too (?:few|many) arguments to function(?: ''(?<name>[^'']+)'')?'
      - 'error: no (?:instance of (?:overloaded function|constructor|function template)) "(?<name>[^"]+)"'
      - 'error: macro "(?<name>\w+)" (?:requires|passed) \d+ arguments'
      - 'error: no match for call to'
      - '\bC(?:2660|2661|2665|2672|2198|2197|2512|2780|2782|2783|2784|2893|2976|2977)\b'
      - 'error: too (?:few|many) arguments in function call'
      - 'error: (?:wrong number of|too (?:few|many)) template arguments'
    in: failure
    rank: generic
    follows: [compile/library-api-changed, 'compile/*standard*', 'compile/c23-*']
    refines: compile/error
    title: the arguments fit no declaration[[ of {name|short}]]
    explanation: >-
      The number or types of the arguments differ from every candidate. The notes after the error
      say why each was refused.
    fixes:
      - description: '{line|lookup:error-advice:line:advice}'
      - description: >-
          protobuf 3.18 dropped the second argument of SetTotalBytesLimit: remove it, or build with an older
          protobuf
        when:
          line: 'SetTotalBytesLimit'
      - description: >-
          give both arguments one type, with a cast or as in std::min<size_t>(a, b): integer types that agree
          on one platform differ on another
        when:
          line: 'call to ''(?:std::)?(?:min|max|clamp)[('']'
      - description: >-
          the kernel's internal API changes between releases: use a release of the module that is made for
          this kernel, or boot an older kernel
        when:
          record: 'scripts/Makefile\.build|/linux-headers-|/usr/src/kernels/'
      - description: change the call[[ of {name|short}]] to match the declaration in the notes
      - description: >-
          if the function belongs to a dependency, its signature has changed: upgrade or downgrade that
          to the version that the project asks for, and regenerate any generated bindings
      - *update-sources
    examples:
      match:
        - log: "a.cc:9:7: error: no matching function for call to 'Gear::turn(int, int)'"
          says: Gear::turn
        - log: 'ring.cpp:9:20: error: no matching function for call to ''min(long unsigned int, size_t&)'''
          says: 'std::min<size_t>'
        - log: 'gif.c:9:7: error: too few arguments to function ''DGifOpenFileName'''
          says: 'giflib 5'
        - 'k.cu(1): error: too few arguments in function call'
        - 'a.cc:1:39: error: wrong number of template arguments (2, should be 1)'
        - log: 'src/node.cpp:5:20: error: no matching function for call to ''rclcpp::Node::declare_parameter(const char [5])'''
          says: 'does not fit this release of ROS'
        - log: |
            src/view.c:5:20: error: too few arguments to function 'acme_view_create'
            /usr/include/acme/view.h:58:27: note: declared here
          says: 'does not fit this release of acme'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/no-matching-operator
    match:
      - 'error: no match for ''(?<operator>operator[^'']+)'''
      - 'error: invalid operands (?:to binary|of types)'
      - 'error: no viable overloaded ''(?<operator>[^'']+)'''
      - 'error: no operator "(?<operator>[^"]+)" matches these operands'
      - '\bC(?:2676|2677|2678|2679)\b'
    in: failure
    rank: generic
    follows: [compile/library-api-changed, 'compile/*standard*', 'compile/c23-*']
    refines: compile/error
    title: '[[{operator}||the operator]] is not defined for these types'
    explanation: No overload takes the operands as they are.
    fixes:
      - description: >-
          convert an operand, or define [[{operator}||the operator]] for the type; if it exists, include
          the header that declares it (<string>, <ostream>)
      - description: >-
          if the code builds elsewhere, use the -std flag that it was written for (C++20 changed
          comparisons and u8 strings), and the library versions that the project asks for
    examples:
      match:
        - "a.cc:6:13: error: no match for 'operator<<' (operand types are 'std::ostream' and 'Gear')"
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/type-mismatch
    match:
      - 'error: (?<message>(?:cannot convert|could not convert|invalid conversion|conversion from|no viable conversion|cannot initialize|incompatible type|invalid initialization|cannot bind|invalid (?:static_|const_)?cast|assigning to|non-const lvalue reference|no suitable (?:user-defined )?conversion|argument of type|a value of type).*)'
      - '\bC(?:2440|2664|2446|2662|3848)\b:? ?(?<message>(?:[^\[]|\[\d+\])*)'
      - 'error: (?<message>(?:binding reference of type|passing ''[^'']+''.* to parameter of incompatible type|no suitable constructor exists|initial value of reference to non-const|operand types are incompatible|''this'' argument to member function|the object has type qualifiers).*)'
    in: failure
    rank: generic
    follows: [compile/library-api-changed, 'compile/*standard*', 'compile/c23-*']
    refines: compile/error
    title: 'a value has the wrong type: {message|short}'
    same: '[[{source_file}||{message}]]'
    explanation: There is no implicit conversion between the two types.
    fixes:
      - description: '{line|lookup:error-advice:line:advice}'
      - description: 'since C++11 the conversion to bool is explicit: write static_cast<bool>(value)'
        when:
          line: 'convert ''[^'']*(?:stream|shared_ptr|unique_ptr|optional)[^'']*''.* to ''bool'''
      - description: >-
          use the wide form of the string (L"...") or the function's A variant, or make the UNICODE
          setting match the code
        when: {line: 'LPC?WSTR|wchar_t'}
      - description: >-
          declare the pointer const char *; for old code under MSVC, pass /Zc:strictStrings-
        when: {line: 'const char ?\[\d+\].*[^t] ?.char \*'}
      - description: >-
          mark the member function or the parameter const, or use an object that is not const
        when:
          line: 'discards qualifiers|not marked const|type qualifiers|\bC(?:2662|3848)\b'
      - description: pass a value of the expected type, or convert it explicitly
      - description: >-
          if the declaration belongs to a dependency, upgrade or downgrade that to the version that the
          project asks for, or update the project
      - description: >-
          if it built before /std:c++20 or /permissive- was set, pass /permissive
        when:
          line: '\bC(?:2440|2664)\b'
    examples:
      match:
        - "a.cc:3:11: error: cannot convert 'std::string' to 'int' in initialization"
        - 'a.c:1:52: error: incompatible type for argument 1 of ''turn'''
        - log: 'a.cc:1:45: error: binding reference of type ''Gear&'' to ''const Gear'' discards qualifiers'
          says: 'const'
        - 'a.c:1:52: error: passing ''struct gear'' to parameter of incompatible type ''int'''
        - 'k.cu(1): error: no suitable constructor exists to convert from "int" to "Gear"'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/incomplete-type
    match:
      - 'error: .*(?:incomplete|undefined) type(?: ''(?<type>[^'']+)'')?'
      - 'error: storage size of ''\w+'' isn''t known'
      - 'error: (?:incomplete definition of type|implicit instantiation of undefined template) ''(?<type>[^'']+)'''
      - '\bC(?:2027|2079|2504|2036|2037)\b'
      - 'error: return type ''(?<type>[^'']+)''.* is incomplete'
    in: failure
    rank: generic
    refines: compile/error
    title: '[[{type|short}||a type]] is used, but only declared'
    explanation: >-
      The compiler has seen the type's name and not its definition. Either its header is not
      included, or the library has made the type opaque.
    fixes:
      - description: >-
          include the generated ui_*.h, and make the top widget's objectName in the .ui file match the
          class
        when:
          line: '\bUi::'
      - description: '{line|lookup:error-advice:line:advice}'
      - description: 'add #include <{qt_class}>: newer Qt headers only declare the class'
        when:
          line: '''(?:class |const )*(?<qt_class>Q[A-Z][a-z]\w+)[ ''<]'
      - description: include the header that defines the type before this use
      - description: >-
          if the library hides it, use its accessor and allocation functions, or the older release
          that the code was written for
    examples:
      match:
        - "a.cc:4:4: error: invalid use of incomplete type 'class Gear'"
        - log: 'dial.cpp:31:18: error: aggregate ''QPainterPath arc'' has incomplete type and cannot be defined'
          says: '#include <QPainterPath>'
        - 'a.cc:1:15: error: return type ''struct Gear'' is incomplete'
        - 'a.cc:1:22: error: field ''first'' has incomplete type ''Gear'''
        - 'a.c:1:29: error: field ''first'' has incomplete type'
        - 'a.cc:1:20: error: ''first'' has incomplete type'
        - 'a.cc:1:17: error: invalid application of ''sizeof'' to incomplete type ''Gear'''
        - 'a.cc:1:23: error: incomplete type ''Gear'' used in nested name specifier'
        - 'a.c:1:31: error: invalid use of undefined type ''struct gear'''
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/redefinition
    match:
      - 'error: (?:redefinition of|redeclaration of|conflicting types for|conflicting declaration(?: of(?: C function)?)?|ambiguating new declaration of|multiple definition of|static declaration of|typedef redefinition)(?: enumerator)?(?: ''(?<name>[^'']+)'')?'
      - 'error: ''(?<name>[^'']+)'' (?:redeclared as different kind|cannot be overloaded)'
      - 'error: declaration of ''(?<name>[^'']+)'' has a different exception specifier'
      - '\bC(?:2011|2084|2086|2365|2371|2373|2374|2375|2040|2382|2535|2556|2572|2733|2953|2995)\b(?:\W+(?<name>\w+))?'
      - 'error: (?:\w+ )?"(?<name>[^"]+)" has already been (?:defined|declared)'
      - 'error: invalid redeclaration of type name "(?<name>[^"]+)"'
      - 'error: (?:functions that differ only in their return type|cannot overload functions distinguished by return type)'
    in: failure
    rank: generic
    refines: compile/error
    title: '[[{name|short}||a name]] is declared twice, in ways that conflict'
    explanation: >-
      The note shows the other declaration. A header may lack an include guard, two copies of a
      library may be mixed, or the system may now declare what the project supplies itself.
    fixes:
      - description: '{unguarded} is included twice: add #pragma once or an include guard to it'
        when:
          record: '(?s)(?<place>(?<unguarded>[^\s:]+\.(?:h|hh|hpp|hxx)):\d+:\d+): error: re.*\n(?:\./)?\k<place>: note: [^\n]*(?:previous|originally)'
        unless: {owner: dependency}
      - description: '{line|lookup:error-advice:line:advice}'
      - description: >-
          give the declaration and the definition the same __declspec(dllexport) and extern "C", and
          define the library's export macro when building it
        when:
          line: 'C2375'
      - description: >-
          remove or rename one of the two[[ declarations of {name|short}]], or make them agree; if a
          system header has the other, drop the project's own
      - description: >-
          if both are the same line, add #pragma once or an include guard to that header
      - description: >-
          if they are in two copies of one library, take one copy off the include path or uninstall it
    examples:
      match:
        - "a.c:8:6: error: conflicting types for 'turn'"
        - 'a.cc:1:21: error: redeclaration of ''int teeth'''
        - 'k.cu(1): error: class "Gear" has already been defined (previous definition at line 1)'
        - 'a.cc:1:15: error: functions that differ only in their return type cannot be overloaded'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/ambiguous-name
    match:
      - 'error: (?:reference to|call of overloaded|call to(?: member function| constructor of)?|use of overloaded operator) ''(?<name>[^'']+)'' is ambiguous'
      - 'error: ambiguous overload for ''(?<name>[^'']+)'''
      - '\bC(?:2668|2872|2666|2593)\b'
      - 'error: "(?<name>[^"]+)" is ambiguous'
      - 'error: more than one instance of overloaded function "(?<name>[^"]+)" matches'
    in: failure
    rank: generic
    refines: compile/error
    title: '[[{name|short}||a name]] is ambiguous'
    explanation: >-
      Several declarations fit equally well, often because `using namespace` brings in a name that a
      newer standard added.
    fixes:
      - description: '{line|lookup:error-advice:line:advice}'
      - description: qualify the name with its namespace, or cast the arguments to pick one overload
      - description: >-
          if a new compiler or library brought the second declaration, remove the `using namespace` line,
          rename your own, or build with the older -std that the project was written for
    examples:
      match:
        - "a.cc:6:3: error: reference to 'data' is ambiguous"
        - 'k.cu(1): error: more than one instance of overloaded function "turn" matches the argument list:'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/deleted-or-private
    match:
      - 'error: (?:use of deleted function|call to (?:implicitly-)?deleted (?:\w+ )*?(?:of|function)) ''(?<name>[^'']+)'''
      - 'error: ''(?<name>[^'']+)'' is (?:a )?(?:private|protected)'
      - '\bC(?:2280|2248)\b'
      - 'error: .*"(?<name>[^"]+)".* (?:cannot be referenced -- it is a deleted function|is inaccessible)'
    in: failure
    rank: generic
    refines: compile/error
    title: '[[{name|short}||a function]] may not be used here'
    explanation: >-
      It is deleted or not public. A type that holds a unique_ptr, mutex or stream cannot be copied.
    fixes:
      - description: >-
          pass the object by reference or with std::move, or use the class's public interface
      - description: >-
          if the class belongs to a dependency, use the version that the project asks for, or update the
          project
    examples:
      match:
        - "a.cc:7:12: error: use of deleted function 'Gear::Gear(const Gear&)'"
        - 'a.cc:1:38: error: ''int Gear::teeth'' is private within this context'
        - 'k.cu(1): error: member "Gear::teeth" (declared at line 1) is inaccessible'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/override-mismatch
    match:
      - 'error: .*(?:marked ''?override''?,? but does not override|marked ''override'' hides|only virtual member functions can be marked)'
      - 'error: (?:invalid new-expression of abstract class|cannot (?:declare|allocate) .*abstract type|allocating an object of abstract class|variable type ''.*'' is an abstract class)'
      - 'error: (?:no declaration matches|prototype for .* does not match any|out-of-line definition of .* does not match)'
      - '\bC(?:3668|2259|2511)\b'
      - 'error: (?:member function declared with "override" does not override|object of abstract class type)'
    in: failure
    rank: generic
    refines: compile/error
    title: a member function does not match its declaration
    explanation: >-
      Its parameters, constness or return type differ from those in the class or its base, so it
      defines or overrides nothing.
    fixes:
      - description: >-
          make the definition agree with the declaration in the class; if it does, include the
          header of a type in it (such as <string>) in the class's header
        when:
          line: 'no declaration matches|does not match any'
        guess: true
      - description: >-
          make the signature the same as the declaration, and implement every pure virtual function
          that the notes list
      - description: >-
          if the base class belongs to a dependency, use the version that the project asks for
    examples:
      match:
        - "a.cc:5:8: error: 'void Cog::turn(int)' marked 'override', but does not override"
        - 'a.cc:1:34: error: cannot declare variable ''gear'' to be of abstract type ''Gear'''
        - 'k.cu(1): error: object of abstract class type "Gear" is not allowed:'
        - log: 'src/glow.h:5:20: error: ''void Glow::paint(KWin::RenderTarget&)'' marked ''override'', but does not override'
          says: 'does not fit this release of KWin'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/static-assertion
    match:
      - 'error: static(?: assertion|_assert) failed(?:(?: due to requirement ''.*?'')?:? (?:with )?(?<message>.+))?'
      - '\bC(?:2338|2607)\b:? ?(?<message>[^\[]*)'
      - 'error: size of (?:unnamed )?array .*is negative'
    in: failure
    rank: generic
    follows: [compile/library-api-changed, 'compile/*standard*', 'compile/c23-*']
    refines: compile/error
    title: 'a compile-time check failed[[: {message|short}]]'
    explanation: >-
      The code asserts something about a type, the platform or the configuration that does not hold
      here.
    fixes:
      - description: >-
          make the allocator's type match the container's; for a map it is std::pair<const Key, Value>
        when:
          line: 'same value_type as its allocator|Allocator::value_type must be same'
      - description: mark the comparator's operator() const
        when:
          line: 'must be invocable as const'
      - description: 'as the message says: {stated_cure}'
        when: {stated_cure: .}
      - description: >-
          do what the assertion's message asks; the "required from here" or "in instantiation" note
          shows the line of yours that set it off
      - description: >-
          if the code builds elsewhere, use the compiler, -std flag and library versions that the project asks
          for, or update the project
    examples:
      match:
        - 'a.cc:2:1: error: static assertion failed: needs 64 bits'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/syntax-error
    match:
      - 'error: (?<message>expected (?!class-name before|class name$|namespace name$|template-name before).*|missing terminating .*|unterminated .*|stray .*|extraneous closing brace.*|invalid preprocessing directive.*|missing binary operator.*|''else'' without a previous.*|#(?:endif|else) without.*)'
      - '\b(?<message>C(?:2143|2059|2146|2144|2145|2238|2181|2447|2760|1004|1075|1070|1012|2054)\b[^\[]*)'
      - 'error: (?<message>function-like macro ''\w+'' is not defined)'
    in: failure
    rank: generic
    follows: [compile/library-api-changed, 'compile/*standard*', 'compile/c23-*']
    refines: compile/error
    title: 'syntax error: {message|short}'
    same: '[[{source_file}||{message}]]'
    explanation: >-
      The parser lost its way here. The mistake is often just before: a missing semicolon or
      bracket, or a type or macro that is not declared.
    fixes:
      - description: >-
          this compiler or C library lacks the macro {macro}: test it inside #ifdef {macro}, or upgrade
        when:
          rest: '\A.*missing binary operator.*\n.*?\b(?<macro>__has_\w+|__GLIBC_PREREQ|__GNUC_PREREQ) ?\('
      - description: '{line|lookup:error-advice:line:advice}'
      - description: >-
          Qt defines slots and signals as macros: include Python.h or the other library before Qt's
          headers, or define QT_NO_KEYWORDS and write Q_SLOTS
        when:
          record: 'PyType_Slot \*slots|\*\*?signals;'
      - description: 'this keyword came with C++11: build with -std=c++11 or later (CMAKE_CXX_STANDARD)'
        when:
          line: 'before ''(?:noexcept|override|nullptr|constexpr|decltype)'''
      - description: >-
          a standard header is rarely at fault: look at what is included just before it, and for a
          header of the same name in an -I folder or /usr/local/include; otherwise reinstall the
          compiler's headers
        when:
          source_file: '/include/c\+\+/'
      - description: >-
          check this line and the one before it for a missing ; ) or }, and that every type and
          macro on it is declared
      - description: >-
          if the code builds elsewhere, compare the language standard (-std) and the compiler's
          version
    examples:
      match:
        - "a.c:4:3: error: expected ';' before 'return'"
        - 'a.cc:1:5: error: function-like macro ''GEAR_AT_LEAST'' is not defined'
        - log: '/usr/include/c++/12/new:135:42: error: expected initializer before ''GEAR_API'''
          says: 'rarely at fault'
      no_match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'

  - id: compile/error
    match:
      - '\S:\d+(?::\d+)?: (?:fatal )?error: (?<message>.+)'
      - '\(\d+(?:,\d+)*\) ?: (?:fatal |catastrophic )?error(?: #\d+(?:-D)?)? ?: (?<message>.+)'
      - '\berror (?<message>C\d{4}\b[^\[]*)'
    in: failure
    rank: generic
    confidence: medium
    follows: [compile/library-api-changed, 'compile/*standard*', 'compile/c23-*']
    unless:
      line: '\.(?:java|kt|scala|swift|proto|py|pyi|rs|go|ts|cs|am|ac|m4|bzl|bazel|build|cmake)[:(]\d|CMakeLists\.txt:\d'
    title: 'the compiler rejects [[{source_file|basename}||the source]]: {message|short}'
    explanation: This is the first error in the file; later ones often follow from it.
    fixes:
      - description: since C++11, set the parts of a std::complex with z.real(value) and z.imag(value)
        when:
          rest: '\A.*lvalue required.*\n.*\.(?:real|imag)\(\) ?='
      - description: '{line|lookup:error-advice:line:advice}'
      - description: >-
          since Python 3.11, assign with Py_SET_TYPE(), Py_SET_SIZE() and Py_SET_REFCNT(), or upgrade
          the package
        when:
          line: 'lvalue required|not assignable'
          record: 'Py_(?:TYPE|SIZE|REFCNT) ?\('
      - description: >-
          32-bit targets have no 128-bit integers: build for 64 bits, or guard the code with #ifdef
          __SIZEOF_INT128__
        when:
          line: '__int128''? is not supported'
      - description: compare the pointer with != nullptr, or dereference it if its value was meant
        when:
          line: 'ordered comparison (?:of|between) pointer (?:with integer|and) zero|comparison between pointer and integer'
      - description: >-
          the base class has another signature in this release of its library: use the branch of the
          project for this release, or update the override
        when:
          line: 'conflicting return type specified for|has a different return type .* than the function it overrides'
        guess: true
      - description: >-
          the error is in an installed header, so check that this release of the library or toolkit supports
          your compiler and -std flag, and is the version that the project asks for
        when:
          source_file: '^/(?:usr|opt|Library|Applications)/(?!src).*include/|/site-packages/|Program Files'
      - description: >-
          correct the code at that line; the notes after the error show what the compiler expected
      - description: >-
          if the code builds elsewhere, compare the compiler's version, the -std flag and the versions
          of the libraries with those that the project asks for; upgrade the compiler if it is old
      - *update-sources
    examples:
      match:
        - 'a.c:3:5: error: lvalue required as left operand of assignment'
        - log: 'log.h:34:41: error: array used as initializer'
          says: 'braces'
        - log: |
            C:\Program Files\Microsoft Visual Studio\2022\Community\VC\Tools\MSVC\14.40.33807\include\vector(88): error : expected a ";" [C:\shop\build\till.vcxproj]
          says: 'upgrade the CUDA toolkit'
        - log: |
            a.h:4:39: error: must '#include <typeinfo>' before using 'typeid'
          says: 'add #include <typeinfo>'
        - log: |
            skin.h:12:8: error: conflicting return type specified for 'virtual void Skin::init()'
          says: 'update the override'
        - log: |
            In file included from /opt/conda/x86_64-conda-linux-gnu/sysroot/usr/include/features.h:361,
                             from cart.c:1:
            /usr/include/x86_64-linux-gnu/sys/cdefs.h:146:55: error: token is out of place
          says: 'conda deactivate'
      no_match:
        - 'A.java:3: error: cannot find symbol'

  - id: compile/errors-counted
    match:
      - '\b\d+ errors? generated\b'
      - '\b\d+ errors? detected in the compilation of'
      - 'compilation terminated'
      - 'too many errors emitted, stopping now'
      - 'confused by earlier errors, bailing out'
      - 'error C1003\b'
    rank: echo
    in: failure
    examples:
      match:
        - '2 errors generated.'

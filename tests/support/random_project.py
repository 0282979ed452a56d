"""Random projects that configure with Hipwright and without it.

Each setting's target has a twin that carries a plain -D and is linked in the same places, so CMake itself says where
the setting must arrive.
"""

import random

GROUPS = {"unroll": "-Wno-pass-failed", "noreturn": "-Wno-missing-noreturn", "nodiscard": "-Wno-unused-result"}
SETTINGS = {f"suppress_{group}": flag for group, flag in GROUPS.items()} | {"math_strict": "-ffp-contract=off"}
FILE_NAMES = ("k{}.hip", "a b{}.hip", "x,{}.hip", "ü+{}.hip", "d.{}/k.hip", "h{}.cpp", "h{}.hpp")
CONDITIONS = (
    "$<CONFIG:Release>",
    "$<CONFIG:Debug>",
    "$<NOT:$<CONFIG:Debug,MinSizeRel>>",
    "$<BOOL:$<TARGET_PROPERTY:WANTS>>",
    "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,STATIC_LIBRARY>",
    "$<AND:$<PLATFORM_ID:Linux>,$<BOOL:on>>",
    "$<VERSION_LESS:2,1>",
    "$<CXX_COMPILER_ID:GNU,Clang>",
)
WRAPPERS = (
    "{item}",
    "{item}",
    "{item}",
    "$<{condition}:{item}>",
    "$<BUILD_INTERFACE:{item}>",
    "$<BUILD_INTERFACE:$<{condition}:{item}>>",
    "$<IF:{condition},{item},>",
    "$<IF:{condition},m,{item}>",
    "$<INSTALL_INTERFACE:{item}>",
    "$<LINK_ONLY:{item}>",
    "$<TARGET_NAME_IF_EXISTS:{item}>",
    "$<LOWER_CASE:{item}>",
    "$<$<LINK_LANGUAGE:HIP>:{item}>",
)


def prelude():
    """Defines `setting` and the twins. With -DPLAIN=ON the names hipwright::* are empty targets."""
    lines = [f"set(settings {' '.join(SETTINGS)})"]
    lines.append("""
foreach(setting IN LISTS settings)
  add_library(twin::${setting} INTERFACE IMPORTED GLOBAL)
  target_compile_definitions(twin::${setting} INTERFACE TWIN_${setting})
  if(PLAIN)
    add_library(hipwright::${setting} INTERFACE IMPORTED GLOBAL)
  endif()
endforeach()""")
    return "\n".join(lines) + "\n"


class RandomProject:
    """One directory tree of targets whose names start with the prefix. `files` maps paths to their text."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.prefix = f"p{seed}_"
        self.files = {}
        self.counter = 0
        kinds = ("STATIC", "STATIC", "SHARED", "MODULE", "OBJECT", "INTERFACE", "INTERFACE", "EXECUTABLE")
        self.kinds = [self.random.choice(kinds) for _ in range(self.random.randint(4, 12))]
        folders = ("", "", "a/", "a/b/", "c/")
        self.homes = [self.random.choice(folders) for _ in self.kinds]
        self.lines = {folder: self.imports() for folder in folders}
        self.late_lines = []
        for index in range(len(self.kinds)):
            self.add_target(index)
        self.lines["a/"].append("add_subdirectory(b)")
        self.lines[""] += ["add_subdirectory(a)", "add_subdirectory(c)", *self.late_lines]
        self.files |= {f"{folder}CMakeLists.txt": "\n".join(lines) + "\n" for folder, lines in self.lines.items()}

    def imports(self):
        """Each directory that sees none yet may import a target named `local`."""
        if self.random.random() < 0.5:
            return []
        add = f"add_library(local INTERFACE IMPORTED)\ntarget_link_libraries(local INTERFACE {self.setting()})"
        return [f"if(NOT TARGET local)\n{add}\nadd_library(local_alias ALIAS local)\nendif()"]

    def wrap(self, *items):
        wrapper, condition = self.random.choice(WRAPPERS), self.random.choice(CONDITIONS)
        return " ".join(f'"{wrapper.format(item=item, condition=condition)}"' for item in items)

    def setting(self):
        name = self.random.choice(list(SETTINGS))
        return self.wrap(f"hipwright::{name}", f"twin::{name}")

    def source(self, home, names=FILE_NAMES):
        self.counter += 1
        name = self.random.choice(names).format(self.counter)
        maker = self.random.choice(("", "", "", "configure", "generate", "command", "namesake"))
        if maker in ("", "namesake"):
            self.files[home + name] = ""
        self.lines[home].append(
            {
                "": "",
                "configure": f'file(CONFIGURE OUTPUT "{name}" CONTENT "")',
                "generate": f'file(GENERATE OUTPUT "{name}" CONTENT "")',
            }.get(maker, f'add_custom_command(OUTPUT "{name}" COMMAND true)')
        )
        return name

    def library(self, index):
        """Only static and interface libraries may be in a cycle, so the others link and are linked in order."""
        may_cycle = all(kind in ("STATIC", "INTERFACE") for kind in self.kinds[: index + 1])
        last = next((n for n, kind in enumerate(self.kinds) if kind not in ("STATIC", "INTERFACE")), len(self.kinds))
        candidates = range(last) if may_cycle else range(index)
        linkable = [n for n in candidates if n != index and self.kinds[n] not in ("MODULE", "EXECUTABLE")]
        if not linkable:
            return "m"
        name = f"{self.prefix}{self.random.choice(linkable)}"
        return self.wrap(self.random.choice((name, name, f"ns::{name}", f"{name}_$<LOWER_CASE:$<CONFIG>>")))

    def add_target(self, index):
        kind, home, name = self.kinds[index], self.homes[index], f"{self.prefix}{index}"
        lines = self.lines[home]
        if kind == "INTERFACE":
            lines.append(f"add_library({name} INTERFACE)")
            if self.random.random() < 0.3:
                self.files[f"{home}{name}.hip"] = ""
                lines.append(f"target_sources({name} INTERFACE {name}.hip)")
        else:
            first = self.source(home, FILE_NAMES[:-1])
            others = [self.source(home) for _ in range(self.random.randint(0, 3))]
            others = [self.random.choice(("{}", "{}", "$<$<CONFIG:Release>:{}>")).format(other) for other in others]
            listed = " ".join(f'"{source}"' for source in (first, *others))
            lines.append(
                f"add_executable({name} {listed})" if kind == "EXECUTABLE" else f"add_library({name} {kind} {listed})"
            )
            lines.append(f"set_property(TARGET {name} PROPERTY WANTS {self.random.randint(0, 1)})")
            level = self.random.choice(("-O0", "-O2", "-Wall", "-DLEVEL=-O1"))
            lines.append(f'target_compile_options({name} PUBLIC "$<{self.random.choice(CONDITIONS)}:{level}>")')
            if first.endswith(".hip") and self.random.random() < 0.3:
                # A setting for one source moves the linked ones onto the others.
                lines.append(f'if(NOT PLAIN)\nhipwright_configure({name} SOURCES "{first}" MATH default +ftz)\nendif()')
                lines.append(f'set_property(SOURCE "{first}" PROPERTY COMPILE_DEFINITIONS OWN_MATH)')
        if kind not in ("MODULE", "EXECUTABLE"):
            lines += [f"add_library({alias} ALIAS {name})" for alias in (f"ns::{name}", f"{name}_release")]

        for _ in range(self.random.randint(0, 4)):
            scope = (
                "INTERFACE" if kind == "INTERFACE" else self.random.choice(("PRIVATE", "PUBLIC", "PUBLIC", "INTERFACE"))
            )
            choice = self.random.random()
            if choice < 0.15:
                item = self.random.choice(("local", "local_alias"))
                place = self.random.choice((lines, self.late_lines))
                place.append(f"if(TARGET {item})\ntarget_link_libraries({name} {scope} {item})\nendif()")
            elif choice < 0.22:
                lines.append(
                    f"set_property(TARGET {name} APPEND PROPERTY INTERFACE_LINK_LIBRARIES_DIRECT {self.setting()})"
                )
            else:
                item = self.setting() if choice < 0.5 else self.library(index)
                self.random.choice((lines, lines, self.late_lines)).append(
                    f"target_link_libraries({name} {scope} {item})"
                )

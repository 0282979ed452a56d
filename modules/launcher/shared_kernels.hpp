// A linker keeps one copy of an inline function or a template, whichever settings each copy was compiled with.
// A source's variant is those of its settings that change what a kernel does. The marks VARIANT=<setting>=<value> and
// the command's architectures give it.
#pragma once

#include "compiler.hpp"

namespace hipwright {

// The settings in the marks, as "<setting>=<value>". A command without these marks shares a link with no other variant.
Words variant_settings(const Flags& flags);

// Names the object's inline and template kernels after its variant, and the inline host code that leads to them.
// In relocatable device code it does the same for the inline functions that compute with floats. Kernels keep their
// names there, so the object gets a list of what may still be merged, for check_variants().
void keep_kernels_apart(const Compiler& compiler, const Compile& compile);

// Throws Error if the device link would merge the functions of two variants in these objects and archives.
void check_variants(const Words& link_arguments);

}  // namespace hipwright

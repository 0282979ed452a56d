# The generator has no expression for an error, but quotes one that it does not know. Whatever a later CMake quotes, an
# unknown expression stays an error, so this needs no check.

# Gives an expression that stops the generator with the text where the condition holds.
function(_hipwright_generator_error out condition text)
  set(${out} "$<${condition}:$<Hipwright: ${text}>>" PARENT_SCOPE)
endfunction()

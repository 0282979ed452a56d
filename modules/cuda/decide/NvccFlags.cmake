# The table of nvcc's flags.
_hipwright_include(cuda/Record cuda/decide/Lists cuda/decide/MsvcFlags)

_hipwright_record_type(NVCC_FLAGS spellings)
_hipwright_record_type(NVCC_FLAG kind meaning takes_value)

# _hipwright_nvcc_flags(<kind> <meaning> <flag>...). A flag is its spellings, divided by |, and ends in = if it takes a
# value. The kinds, and what the meaning is for each:
#   setting   what Settings.cmake calls it, with =<value> if the flag has none
#   becomes   clang's flags; @ stands for the value
#   macros    the same, for each macro of a list
#   paths     the same, for each path of a list
#   special   the function(out value origin) that gives clang's flags
#   macro     the macro that is all that remains, because clang needs no flag
#   gpus      why nothing is lost. The capability that it names is passed on to the launcher.
#   dropped   why nothing is lost
#   refused   what to do instead
function(_hipwright_nvcc_flags kind meaning)
  foreach(entry IN LISTS ARGN)
    string(REGEX MATCH "=$" takes_value "${entry}")
    string(REGEX MATCHALL "[^|=]+" spellings "${entry}")
    _hipwright_append(_HIPWRIGHT_NVCC_FLAGS spellings ${spellings})
    foreach(spelling IN LISTS spellings)
      _hipwright_write(_HIPWRIGHT_NVCC_FLAG/${spelling} kind ${kind} meaning "${meaning}" takes_value "${takes_value}")
    endforeach()
  endforeach()
endfunction()

# gersemi: off
_hipwright_nvcc_flags(setting use_fast_math=true --use_fast_math|-use_fast_math|--use-fast-math)
_hipwright_nvcc_flags(setting ftz --ftz|-ftz=)
_hipwright_nvcc_flags(setting prec_div --prec-div|-prec-div=)
_hipwright_nvcc_flags(setting prec_sqrt --prec-sqrt|-prec-sqrt=)
_hipwright_nvcc_flags(setting fmad --fmad|-fmad=)
_hipwright_nvcc_flags(setting lineinfo=true --generate-line-info|-lineinfo)
_hipwright_nvcc_flags(setting G=true --device-debug|-G)
_hipwright_nvcc_flags(setting rdc --relocatable-device-code|-rdc=)
_hipwright_nvcc_flags(setting rdc=true --device-c|-dc --dlink-time-opt|-dlto --lto|-lto)
_hipwright_nvcc_flags(setting rdc=false --device-w|-dw)

_hipwright_nvcc_flags(special _hipwright_nvcc_host_flags --compiler-options|-Xcompiler=)
_hipwright_nvcc_flags(special _hipwright_nvcc_default_stream --default-stream|-default-stream=)

_hipwright_nvcc_flags(macros -D@ --define-macro|-D=)
_hipwright_nvcc_flags(macros -U@ --undefine-macro|-U=)
_hipwright_nvcc_flags(paths -I@ --include-path|-I=)
_hipwright_nvcc_flags(paths "-isystem;@" --system-include|-isystem=)
_hipwright_nvcc_flags(paths "-include;@" --pre-include|-include=)

_hipwright_nvcc_flags(becomes -std=@ --std|-std=)
_hipwright_nvcc_flags(becomes -O@ --optimize|-O=)
_hipwright_nvcc_flags(becomes -ftemplate-depth=@ --ftemplate-depth|-ftemplate-depth=)
_hipwright_nvcc_flags(becomes -ftemplate-backtrace-limit=@ --ftemplate-backtrace-limit|-ftemplate-backtrace-limit=)
_hipwright_nvcc_flags(becomes -m@ --machine|-m=)
_hipwright_nvcc_flags(becomes -m64 --m64)
_hipwright_nvcc_flags(becomes -g --debug)
_hipwright_nvcc_flags(becomes "-Xarch_host;-pg" --profile|-pg)
_hipwright_nvcc_flags(becomes -w --disable-warnings)
_hipwright_nvcc_flags(becomes -Wreorder --Wreorder)
_hipwright_nvcc_flags(becomes -Wno-deprecated-declarations --Wno-deprecated-declarations)
_hipwright_nvcc_flags(becomes -fno-exceptions --no-exceptions|-noeh)
_hipwright_nvcc_flags(becomes -Rpass-analysis=kernel-resource-usage --resource-usage|-res-usage)

_hipwright_nvcc_flags(macro __CUDACC_EXTENDED_LAMBDA__
  --extended-lambda|-extended-lambda --expt-extended-lambda|-expt-extended-lambda)
_hipwright_nvcc_flags(macro __CUDACC_RELAXED_CONSTEXPR__ --expt-relaxed-constexpr|-expt-relaxed-constexpr)
_hipwright_nvcc_flags(macro __CUDACC_EWP__ --extensible-whole-program|-ewp)

_hipwright_nvcc_flags(gpus "the build's AMD architectures take its place"
  --gpu-architecture|-arch= --generate-code|-gencode= --cuda-gpu-arch=)
_hipwright_nvcc_flags(dropped "the build's AMD architectures take its place" --gpu-code|-code=)
_hipwright_nvcc_flags(dropped "clang always does this"
  --x|-x= --forward-unknown-opts|-forward-unknown-opts
  --forward-unknown-to-host-compiler|-forward-unknown-to-host-compiler
  --forward-unknown-to-host-linker|-forward-unknown-to-host-linker)
_hipwright_nvcc_flags(dropped "it is about nvcc's own diagnostics"
  --Werror= --Wno-deprecated-gpu-targets|-Wno-deprecated-gpu-targets --Wdefault-stream-launch|-Wdefault-stream-launch
  --Wmissing-launch-bounds|-Wmissing-launch-bounds --Wext-lambda-captures-this|-Wext-lambda-captures-this
  --diag-error|-diag-error= --diag-suppress|-diag-suppress|--diag_suppress= --diag-warn|-diag-warn= -Xcudafe=
  --display-error-number|-err-no --no-display-error-number|-no-err-no --brief-diagnostics|-brief-diag=
  --optimization-info|-opt-info= --verbose|-v --time|-time= --fdevice-time-trace|-fdevice-time-trace=)
_hipwright_nvcc_flags(dropped "it tunes NVIDIA's code generation"
  --ptxas-options|-Xptxas= --nvlink-options|-Xnvlink= -Xfatbin= -Xcicc= --maxrregcount|-maxrregcount= --dopt|-dopt=
  --extra-device-vectorization|-extra-device-vectorization --restrict|-restrict --relocatable-ptx|-reloc-ptx
  --gen-opt-lto|-gen-opt-lto --Ofast-compile|-Ofc= --jump-table-density|-jtd= --source-in-ptx|-src-in-ptx
  --keep-device-functions|-keep-device-functions --no-compress|-no-compress --compress-mode|-compress-mode=
  --static-global-template-stub|-static-global-template-stub=
  --device-entity-has-hidden-visibility|-device-entity-has-hidden-visibility=
  --device-stack-protector|-device-stack-protector= --no-host-device-initializer-list|-nohdinitlist
  --no-host-device-move-forward|-nohdmoveforward --no-align-double --frandom-seed|-frandom-seed=)
_hipwright_nvcc_flags(dropped "it steers nvcc's own tools and files"
  --compiler-bindir|-ccbin= --allow-unsupported-compiler|-allow-unsupported-compiler --threads|-t= --jobserver|-jobserver
  --split-compile|-split-compile= --split-compile-extended|-split-compile-extended= --keep|-keep --keep-dir|-keep-dir=
  --save-temps|-save-temps --objdir-as-tempdir|-objtemp --use-local-env|-use-local-env --cuda-path=
  --libdevice-directory|-ldir= --target-directory|-target-dir= --dont-use-profile|-noprof --compile|-c
  --archiver-binary|-arbin= --force-cl-env-setup|-force-cl-env-setup --input-drive-prefix|-idp=
  --dependency-drive-prefix|-ddp= --drive-prefix|-dp= --qpp-config|-qpp-config=)
_hipwright_nvcc_flags(dropped "it is for the link, which CMake does not give these flags under nvcc either"
  --cudart|-cudart= --cudadevrt|-cudadevrt= --linker-options|-Xlinker= --archive-options|-Xarchive= --library|-l=
  --library-path|-L= --shared|-shared --no-device-link|-nodlink --host-linker-script|-hls=
  --augment-host-linker-script|-aug-hls)

_hipwright_nvcc_flags(refused "AMD GPUs have no such file. hipwright_add_code_object() builds their counterpart."
  --ptx|-ptx --cubin|-cubin --fatbin|-fatbin --optix-ir|-optix-ir --ltoir|-ltoir)
_hipwright_nvcc_flags(refused "Hipwright does not read that file. Give its flags directly." --options-file|-optf=)
_hipwright_nvcc_flags(refused "It asks for something other than the source's object file."
  --cuda|-cuda --device-link|-dlink --link|-link --lib|-lib --run|-run --run-args|-run-args= --dryrun|-dryrun
  --clean-targets|-clean --output-directory|-odir= --host-relocatable-link|-r --fdevice-syntax-only|-fdevice-syntax-only
  --compile-as-tools-patch|-astoolspatch --list-gpu-code|-code-ls --list-gpu-arch|-arch-ls)
_hipwright_nvcc_flags(refused "clang compiles every kernel of a source. Leave it out." --entries|-e=)
_hipwright_nvcc_flags(refused "clang would ignore it, and compute in double. Give the constants the suffix f."
  -fsingle-precision-constant)
# gersemi: on

# The host compiler's flags. Those that would change the device's code, which nvcc keeps from it, go to the host alone.
function(_hipwright_nvcc_host_flags out value origin)
  _hipwright_nvcc_host_words(words "${value}")
  _hipwright_translate_msvc_flags(words unknown "${words}")
  if(NOT unknown STREQUAL "")
    list(GET unknown 0 flag)
    _hipwright_nvcc_flags(refused "It is for MSVC, and clang compiles the host code here. Give clang's flag." "${flag}")
    _hipwright_refuse_nvcc_flag(words "${flag}" "${origin}")
  endif()
  list(FILTER words EXCLUDE REGEX "^-Wl,|^-rdynamic$")
  if("-fsingle-precision-constant" IN_LIST words)
    _hipwright_refuse_nvcc_flag(words -fsingle-precision-constant "${origin}")
  endif()
  if("-fno-gnu-unique" IN_LIST words)
    list(REMOVE_ITEM words -fno-gnu-unique)
    _hipwright_append(_HIPWRIGHT_CUDA dropped_flags "-fno-gnu-unique: clang always does this")
  endif()
  string(
    CONCAT math
    "fast-math|unsafe-math-optimizations|finite-math-only|associative-math|reciprocal-math|signed-zeros|fp-contract|"
    "fp-model|honor-|approx-func|denormal-fp-math|rounding-math|cx-"
  )
  list(TRANSFORM words REPLACE "^-(f(no-)?(${math}).*|Ofast)$" "-Xarch_host;\\0")
  set(${out} "${words}" PARENT_SCOPE)
endfunction()

# Stops the configure. A check's answer is no instead, so there this gives a flag that clang rejects.
function(_hipwright_refuse_nvcc_flag out name origin)
  _hipwright_get(is_check _HIPWRIGHT_CUDA is_check)
  _hipwright_get(advice _HIPWRIGHT_NVCC_FLAG/${name} meaning)
  if(NOT is_check)
    message(FATAL_ERROR "Hipwright: nvcc's flag ${name} in ${origin} cannot be used here. ${advice}")
  endif()
  set(${out} -famd-gpus-have-no${name} PARENT_SCOPE)
endfunction()

# Gives the definitions by which the launcher learns which of NVIDIA's GPUs a source is meant for. `native` and `all`
# could be any.
function(_hipwright_name_gpus out text)
  string(REGEX REPLACE "code=[^,]*" "" text "${text}")
  string(REGEX MATCHALL "[0-9][0-9]+|native|all" names "${text}")
  list(TRANSFORM names REPLACE "^[a-z]+$" any)
  list(TRANSFORM names PREPEND -D_HIPWRIGHT_NAMED_GPU_)
  set(${out} "${names}" PARENT_SCOPE)
endfunction()

function(_hipwright_nvcc_default_stream out value origin)
  _hipwright_parse_choice(stream "${value}" "a default stream" "--default-stream in ${origin}" legacy null per_thread)
  set(${out} -fgpu-default-stream=legacy PARENT_SCOPE)
  if(stream STREQUAL "per_thread")
    set(${out} -DCUDA_API_PER_THREAD_DEFAULT_STREAM=1 PARENT_SCOPE)
  endif()
endfunction()

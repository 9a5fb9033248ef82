# The bit boards test and count bits in their innermost loops. Every x86-64 processor since 2011 has these
# instructions; ARM64 needs no flag.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  target_compile_options(libgen PUBLIC -msse4.2 -mpopcnt)
endif()

# Debian's MinGW, with the libraries that build-libraries leaves in WINDOWS_LIBRARIES.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# Qt protects the stack, and this MinGW keeps that in a library of its own.
set(CMAKE_CXX_STANDARD_LIBRARIES
    "-lssp -lkernel32 -luser32 -lgdi32 -lwinspool -lshell32 -lole32 -loleaut32 -luuid -lcomdlg32 -ladvapi32"
    CACHE STRING "")
set(CMAKE_C_STANDARD_LIBRARIES "${CMAKE_CXX_STANDARD_LIBRARIES}" CACHE STRING "")

set(WINDOWS_LIBRARIES $ENV{WINDOWS_LIBRARIES})
set(CMAKE_FIND_ROOT_PATH ${WINDOWS_LIBRARIES}/prefix /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(ENV{PKG_CONFIG_LIBDIR} ${WINDOWS_LIBRARIES}/prefix/lib/pkgconfig:/usr/x86_64-w64-mingw32/lib/pkgconfig)
set(QT_HOST_PATH ${WINDOWS_LIBRARIES}/host CACHE PATH "")

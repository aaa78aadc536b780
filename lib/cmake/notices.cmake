# The licences of what is linked into the programs. They are taken from the packages that the
# build uses, so that each is that of the version inside.

if(SKBUILD)
  set(notices_folder ${SKBUILD_METADATA_DIR}/licenses)
else()
  set(notices_folder ${CMAKE_INSTALL_DOCDIR}/notices)
endif()
if(TILEBASE_BUILD_TOOLS OR TILEBASE_BUILD_PYTHON)
  install(FILES ${PROJECT_SOURCE_DIR}/docs/notices.md DESTINATION ${notices_folder})
endif()

# install_notice(NAME PATTERN... [UP_TO TEXT]) installs the first file that a pattern matches.
function(install_notice name)
  cmake_parse_arguments(PARSE_ARGV 1 notice "" UP_TO "")
  file(GLOB found ${notice_UNPARSED_ARGUMENTS})
  if(NOT found)
    message(STATUS "No licence text for ${name} was found: add it before you pass this build on")
    return()
  endif()
  list(GET found 0 found)
  file(READ ${found} text)
  if(notice_UP_TO)
    string(FIND "${text}" "${notice_UP_TO}" end)
    string(SUBSTRING "${text}" 0 ${end} text)
  endif()
  file(WRITE ${PROJECT_BINARY_DIR}/notices/${name}.txt "${text}")
  install(FILES ${PROJECT_BINARY_DIR}/notices/${name}.txt DESTINATION ${notices_folder})
endfunction()

# The same for a package of the system, by Debian's name for it and by that of other distributions.
function(install_package_notice name debian_name other_name)
  install_notice(${name} /usr/share/doc/${debian_name}/copyright
                 /usr/share/licenses/${other_name}/COPYING* /usr/share/licenses/${other_name}/LICENSE*)
endfunction()

function(install_gcc_runtime_notices)
  install_package_notice(libstdc++ libstdc++6 libgcc)
  install_notice(GPL-3 /usr/share/common-licenses/GPL-3 /usr/share/licenses/*/GPL-3.0*)
endfunction()

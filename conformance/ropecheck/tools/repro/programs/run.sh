#!/bin/sh
# Shows the failure that README.md describes:  sh run.sh [VENDOR_DIR]
# An empty VENDOR_DIR means CANN's built-in operators. It needs only CANN and g++.
# The program in driver/ makes the calls of bundle/, and repro.cpp checks their results.
# Exit status: 0 the kernel conforms, 1 it does not, 3 the machine could not be used.
set -u
here=$(cd "$(dirname "$0")" && pwd)
. "$here/data/settings.sh"  # vendor, device, seconds and rounds
vendor=${1-$vendor}

cannot_run() {
    echo "CANNOT RUN: $1"
    exit 3
}

[ -n "${ASCEND_HOME_PATH-}" ] || cannot_run "source CANN's set_env.sh first"
set -- --device "$device" --timeout "$seconds"
if [ -n "$vendor" ]; then
    vendor=$(cd "$vendor" && pwd -P) || cannot_run "VENDOR_DIR is no folder"
    export LD_LIBRARY_PATH="$vendor/op_api/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
    set -- "$@" --vendor "$vendor"
fi

# Each program is compiled as one unit, since reading the standard headers is most of the work.
build() {
    program=$1
    shift
    printf '#include "%s"\n' "$@" |
        ${CXX:-g++} -std=c++14 -I. -Idriver -isystem "$ASCEND_HOME_PATH/include" -x c++ - -ldl -o "build/$program" ||
        cannot_run "$program does not compile"
}

cd "$here" && mkdir -p build || cannot_run "$here cannot be written to"
[ -x build/driver ] || build driver driver/*.cpp
[ -x build/repro ] || build repro repro.cpp driver/bundle.cpp driver/files.cpp

# One process makes every round, each in a copy of the bundle that is made of links.
rm -rf build/rounds && mkdir build/rounds
for round in $(seq -w "$rounds"); do
    cp -Rs "$here/bundle" "build/rounds/$round" || cannot_run "the bundle cannot be copied"
done
build/driver "$@" build/rounds >/dev/null || cannot_run "the driver could not make the calls"
exec build/repro build/rounds/*

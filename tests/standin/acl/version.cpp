// The release's name, which only the libraries from 8.5 on can give.
#include <string.h>

#include "acl/acl.h"

aclError aclsysGetVersionStr(char* package, char* version) {
    if (strcmp(package, "runtime")) return 100000;
    strcpy(version, "8.5.0-stand-in");
    return 0;
}

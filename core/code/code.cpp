#include "core/code/code.h"

#include "core/coverage/run.h"

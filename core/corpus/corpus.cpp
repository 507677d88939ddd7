#include "core/corpus/corpus.h"

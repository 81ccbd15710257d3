#pragma once

#include "model/inference/network/network.h"
#include "model/io/origin.h"

namespace bayesboard {

/// Reads the rows that a network's tables are to be counted in. No class is looked for, and no state is taken
/// for an unknown cell. Throws Cancelled, or an InputError that names the file.
OpenedSource readRowsFor(const Network &network, Origin origin, const Progress &progress = {});

} // namespace bayesboard

#include "ui/support/small_project.h"

namespace tl::testing {

namespace {

const QByteArray manual =
    R"(A static tunnel joins two routers. Each static tunnel has a name. Operators create static tunnels by hand.
When a static tunnel fails, traffic stops. Delete the static tunnel before an upgrade. No static tunnel crosses areas.
The routing table holds every route. A full routing table refuses updates. Print the routing table to see them.
Each routing table belongs to one router. After a restart, an empty routing table fills again. Our routing table is small.
A tunnel carries packets. Remove a route when its <b>tunnel</b> is down.
)";

const QByteArray functions =
    R"({"name": "net.create_tunnel", "description": "Create a static tunnel.", "parameters": [{"name": "mtu", "description": "The largest packet of the tunnel"}]}
{"name": "net.delete_tunnel", "description": "Delete a static tunnel."}
{"name": "net.add_route", "description": "Add a route to the routing table."}
{"name": "net.check_route", "description": "Verify that the routing table has a route."}
)";

const QByteArray history =
    R"({"case": "a.py::one", "step": "Create a static tunnel to the peer", "functions": ["net.create_tunnel"]}
{"case": "a.py::one", "step": "Add a route over the tunnel", "functions": ["net.add_route"]}
{"case": "a.py::one", "step": "Check the routing table for the route", "functions": ["net.check_route"]}
{"case": "b.py::two", "step": "Delete the static tunnel again", "functions": ["net.delete_tunnel"]}
)";

} // namespace

void createSmallProject(Driver& driver)
{
    const Scratch& files = driver.files();
    driver.createProject({files.write("manual.txt", manual), files.write("functions.jsonl", functions),
                          files.write("history.jsonl", history)});
}

} // namespace tl::testing

package net;
import static net.Ports.*;
import io.cucumber.java.en.When;
class PortsTest extends Base<PortsTest> {
    /** 1. Open it
     *  2. Check it */
    @Test @DisplayName("Opens") void opens(int... ports) { step("Open " + 1, () -> new Ports().open(a -> a.b())); }
    @When("I open {int} port(s)") public void open(int count) { for (var port : all()) port.open(); }
}

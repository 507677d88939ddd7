#include "code/linking.h"

using namespace tl;
using namespace tl::testing;

namespace {

const std::pair<const char*, const char*> sdh = {"lib/sdh.rb", R"rb(
module Transport
  class Sdh
    # Creates an SDH service.
    # @param rate [String] the line rate
    # @param [Integer] slot where it starts
    # @return [Boolean] whether it worked
    def create_sdh(rate, slot: 1)
    end

    # Checks the +alarm+ list.
    #
    # +level+:: the least severity
    def check_alarm level
    end

    def ready?; end

    private

    def send_frame; end
  end
end
)rb"};

} // namespace

class RubyAndGoTest : public QObject {
    Q_OBJECT

private slots:
    void readsOperateAndExpect();
    void readsYardAndRdoc();
    void readsASnippetWithCurlyQuotes();
    void readsRspecByItsNames();
    void readsGinkgo();
};

void RubyAndGoTest::readsOperateAndExpect()
{
    const LinkedCode code = linked({sdh, {"cases/tc_1.rb", R"rb(
class Tc1 < TestCase
  def setup
    @line = Transport::Sdh.new
  end
  def process
    operate("Create #{rate} service") { @line.create_sdh(rate) }
    @line.ready?
    expect "No alarm" do
      quiet
    end
  end
  def quiet
    assert @line.check_alarm(1)
  end
end
)rb"}});
    QCOMPARE(stepsOf(code), u"Create {} service -> Sdh.create_sdh\nNo alarm -> Sdh.check_alarm\n"_s);
    QCOMPARE(code.steps[0].testCase, u"cases/tc_1.rb::process"_s);
    QCOMPARE(code.steps[0].role, StepRole::Action);
    QCOMPARE(code.steps[1].role, StepRole::Check);
    QCOMPARE(namesOf(code), u"Sdh.check_alarm, Sdh.create_sdh, Sdh.ready?"_s);
}

void RubyAndGoTest::readsYardAndRdoc()
{
    const LinkedCode code = linked({sdh});
    QCOMPARE(documentationOf(code, "Sdh.create_sdh"),
             u"Creates an SDH service. | rate: the line rate | slot: where it starts"_s);
    QCOMPARE(documentationOf(code, "Sdh.check_alarm"), u"Checks the alarm list. | level: the least severity"_s);
}

void RubyAndGoTest::readsASnippetWithCurlyQuotes()
{
    const LinkedCode code = linked({{"snippet.rb", R"rb(
operate(“创建业务, 速率 1”) {
  @sdh.create_sdh(“vc4”, ‘a’)
  sleep 1
}
operate(“Set the “fast” mode”) { @sdh.set_mode }
expect("状态为“正常”") { assert_equal(1, @sdh.query_state()) }
)rb"}});
    QCOMPARE(stepsOf(code),
             u"创建业务, 速率 1 -> create_sdh\nSet the “fast” mode -> set_mode\n状态为“正常” -> query_state\n"_s);
}

void RubyAndGoTest::readsRspecByItsNames()
{
    const LinkedCode code = linked({sdh, {"spec/sdh_spec.rb", R"rb(
RSpec.describe Sdh do
  let(:line) { Sdh.new }
  it "is ready at once" do
    expect(line.ready?).to eq(true)
  end
end
)rb"}});
    QCOMPARE(stepsOf(code), u"is ready at once -> Sdh.ready?\n"_s);
}

void RubyAndGoTest::readsGinkgo()
{
    const LinkedCode code = linked({{"utils/pods/pods.go", R"go(package pods
type Pod struct{}
// Create starts a pod.
func Create(name, image string) (*Pod, error) { return nil, nil }
func hidden() {}
)go"},
                                    {"utils/pods/stop.go", R"go(package pods
func (p *Pod) Stop() {}
func (n Node) Stop() {}
func Ready(p *Pod) bool { return true }
)go"},
                                    {"e2e/helpers_test.go", R"go(package e2e
import p "example.test/suite/utils/pods"
func awaitPod(pod *p.Pod) { Eventually(func() bool { return p.Ready(pod) }).Should(BeTrue()) }
)go"},
                                    {"e2e/pod_test.go", R"go(package e2e
import (
	"fmt"
	"example.test/suite/utils/pods"
	. "github.com/onsi/ginkgo/v2"
)
var _ = Describe("Pods", func() {
	It("stop cleanly", func() {
		By(fmt.Sprintf("creating pod %q", name))
		made, err := pods.Create("a", "b")
		Expect(err).NotTo(HaveOccurred())
		By("checking that it runs", func() { awaitPod(made) })
		ginkgo.By("stopping it")
		made.Stop()
	})
})
)go"}});
    QCOMPARE(stepsOf(code),
             u"creating pod {} -> pods.Create\nchecking that it runs -> pods.Ready\nstopping it -> Pod.Stop\n"_s);
    QCOMPARE(code.steps[0].testCase, u"e2e/pod_test.go::stop cleanly"_s);
    QCOMPARE(namesOf(code), u"Node.Stop, Pod.Stop, pods.Create, pods.Ready"_s);
    QCOMPARE(documentationOf(code, "pods.Create"), u"Create starts a pod. | name | image"_s);
}

TL_TEST(RubyAndGoTest)
#include "ruby_and_go_test.moc"

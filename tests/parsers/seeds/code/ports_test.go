package ports

import n "m/net"

type Port struct{ n.Base }

// Open opens the port.
func (p *Port) Open(speed, more int) (*Port, error) { return p, nil }

var _ = Describe("Ports", func() {
	It("opens", func() {
		p := &Port{}
		By(fmt.Sprintf("opening %d", 1), func() { p.Open(1, 2) })
		By("checking " + name)
		Eventually(n.IsUp).Should(BeTrue())
	})
})

require_relative '../lib/lamp'

RSpec.describe Lamp do
  let(:lamp) { Lamp.new }

  it 'dims' do
    # Dim the lamp to 40
    lamp.dim(40)
    # Check that the brightness is 40
    expect(lamp.brightness).to eq(40)
  end
end

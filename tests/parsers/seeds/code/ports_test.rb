require_relative 'net'
class Port < Net::Base
  # Opens it.
  # @param speed [Integer] in Mbit/s
  def open(speed = 10, mode: :fast); self; end
end
class PortTest < Test::Unit::TestCase
  def test_open
    @port = Port.new
    operate(“打开端口 #{@port}”) { @port.open(1) }
    expect("It is open") do @port.open.up? end
  end
end
Given(/^port (\d+) is open$/) { |n| Port.new.open(n) }

class Lamp
  # Dims the lamp to a level.
  def dim(level)
    @level = level
  end

  # The brightness of the lamp.
  def brightness
    @level
  end
end

# language: zh-CN
@fast
功能: 端口
  背景:
    假如端口已打开
  场景大纲: 速率
    当设置速率为<speed>
      """
      那么 no step
      """
    那么速率正确
      | a\|b |
    例子:
      | speed |
      | 10    |

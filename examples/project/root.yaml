Parameters:
  ImageId: {Type: AWS::EC2::Image::Id}
  Size: {Type: Number}
Resources:
  Images:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: stacks/images.yaml
      Parameters:
        ImageId: !Ref ImageId
  Web:
    Type: AWS::CloudFormation::Stack
    Properties:
      TemplateURL: stacks/web.yaml
      Parameters:
        LaunchId: !GetAtt Images.Outputs.Id
        LaunchVersion: !GetAtt Images.Outputs.Version
        MinSize: !Ref Size

Parameters:
  ImageId: {Type: AWS::EC2::Image::Id}
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: !Ref ImageId
        InstanceType: m6i.large
Outputs:
  Id: {Value: !Ref Launch}
  Version: {Value: !GetAtt Launch.LatestVersionNumber}
